-- The weights with which a ledger scope first called a local model. It may call no others under that name.
create table pinned_weights (
    scope       text not null,
    model       text not null,
    sha256      text not null,
    campaign_id text not null,
    primary key (scope, model)
);
