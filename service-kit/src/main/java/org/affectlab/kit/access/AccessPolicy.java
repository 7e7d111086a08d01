package org.affectlab.kit.access;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.affectlab.contracts.input.BadInput;

/**
 * Everything is closed but what is listed here, so a new route needs no thought to be safe. The lists match a path as it
 * was sent and admit no escape, dot segment or parameter, so no spelling is public here and another route to the router.
 */
public final class AccessPolicy {
    private static final String FRONT_DOOR = "affectlab/front-door";
    private static final Pattern HEALTH = Pattern.compile("/q/health(/live|/ready|/started)?");
    private static final Pattern SHELL = Pattern.compile("/|/index\\.html|/assets(?:/[\\w-][\\w.-]*+){1,8}");
    private static final String METRICS = "/q/metrics";
    private static final String PLAN = "/api/v1/campaigns/plan";
    private static final Pattern BEARER = Pattern.compile("Bearer +(\\S+)", Pattern.CASE_INSENSITIVE);

    private final boolean frontDoor;
    private final Tokens tokens;
    private final Set<Role> accepted;
    private final boolean asksForTokens;

    AccessPolicy(boolean frontDoor, String listeningAddress, Map<String, String> environment) {
        this.frontDoor = frontDoor;
        this.tokens = new Tokens(environment);
        this.accepted = frontDoor ? Set.of(Role.OPERATOR, Role.READER) : Set.of(Role.SERVICE);
        this.asksForTokens = accepted.stream().anyMatch(tokens::has);
        if (!Loopback.is(listeningAddress)) {
            requireTokens("to listen on " + listeningAddress + ", which is beyond loopback");
        } else if (asksForTokens) {
            requireTokens("once any user has a token");
        }
    }

    /** Throws {@link BadInput} if this service must not start with the tokens that it has. */
    public static AccessPolicy ofThisService(String listeningAddress) {
        // Not a setting, so that no environment can make an inner service take users' tokens.
        boolean frontDoor = Thread.currentThread().getContextClassLoader().getResource(FRONT_DOOR) != null;
        return new AccessPolicy(frontDoor, listeningAddress, System.getenv());
    }

    Verdict judge(Visit visit) {
        if (!asksForTokens) {
            return Loopback.objection(visit)
                    .<Verdict>map(objection -> new Verdict.Refused(403, objection))
                    .orElseGet(() -> admit(frontDoor ? Role.OPERATOR : Role.SERVICE));
        }
        if (isPublic(visit)) {
            return new Verdict.Public();
        }
        Optional<String> token = visit.header("Authorization")
                .map(BEARER::matcher)
                .filter(Matcher::matches)
                .map(bearer -> bearer.group(1));
        if (token.isEmpty()) {
            return new Verdict.Refused(401, "This needs a token, sent as `Authorization: Bearer TOKEN`.");
        }
        return token.flatMap(tokens::roleOf)
                .filter(role -> accepted.contains(role) || (role == Role.METRICS && scrapes(visit)))
                .map(role -> role == Role.READER && !changesNothing(visit)
                        ? new Verdict.Refused(403, "This token may only read. Changes need an operator's token.")
                        : admit(role))
                .orElseGet(() -> new Verdict.Refused(401, "The token is not valid here."));
    }

    private Verdict admit(Role role) {
        return new Verdict.Admitted(new Session(role, asksForTokens));
    }

    private boolean isPublic(Visit visit) {
        return visit.onlyReads()
                && (HEALTH.matcher(visit.path()).matches()
                        || (frontDoor && SHELL.matcher(visit.path()).matches()));
    }

    private static boolean scrapes(Visit visit) {
        return visit.onlyReads() && visit.path().equals(METRICS);
    }

    private static boolean changesNothing(Visit visit) {
        return visit.onlyReads()
                || (visit.method().equals("POST") && visit.path().equals(PLAN));
    }

    private void requireTokens(String occasion) {
        for (Role role : frontDoor ? List.of(Role.OPERATOR, Role.SERVICE) : List.of(Role.SERVICE)) {
            if (!tokens.has(role)) {
                throw new BadInput(role.variable(), "must be set " + occasion + "; see docs/operations/access.md");
            }
        }
    }
}
