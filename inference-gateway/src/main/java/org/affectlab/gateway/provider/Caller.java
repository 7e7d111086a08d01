package org.affectlab.gateway.provider;

/** The campaign that a call is made for, and the ledger scope that its reply goes to. */
public record Caller(String campaignId, String scope) {
    public static final Caller NOBODY = new Caller("", "");
}
