-- Replies from before this moment were read by the rules of release 0.1.0, which decided what was asked next.
create table reader_upgrade (
    at timestamptz not null
);
insert into reader_upgrade select now() where exists (select from campaigns);
