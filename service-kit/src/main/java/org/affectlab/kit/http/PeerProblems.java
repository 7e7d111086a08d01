package org.affectlab.kit.http;

import jakarta.ws.rs.core.Response;
import org.affectlab.contracts.input.BadInput;
import org.affectlab.contracts.input.ProblemDetails;
import org.affectlab.contracts.json.Json;
import org.affectlab.kit.access.Role;
import org.eclipse.microprofile.rest.client.ext.ResponseExceptionMapper;

/** Turns a service's problem details back into the exception that it threw. */
final class PeerProblems implements ResponseExceptionMapper<RuntimeException> {
    /** An answer whose body is still to be read. A mapper runs on the event loop, which must not wait for that. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Response answer;

        private Refusal(Response answer) {
            this.answer = answer;
        }

        RuntimeException asThrownBy(String service) {
            try (answer) {
                return read(answer, service);
            }
        }
    }

    @Override
    public RuntimeException toThrowable(Response answer) {
        return new Refusal(answer);
    }

    private static RuntimeException read(Response answer, String service) {
        if (answer.getStatus() == 401 || answer.getStatus() == 403) {
            // Passed on as it is, it would tell the user that their own token is wrong.
            return new HttpProblem(
                    502,
                    "The " + service + " refuses this service. Give all four services the same "
                            + Role.SERVICE.variable() + ".");
        }
        if (!String.valueOf(answer.getHeaderString("Content-Type")).startsWith(ProblemDetails.MEDIA_TYPE)) {
            return new HttpProblem(
                    answer.getStatus() == 503 ? 503 : 502,
                    "The " + service + " answered with status " + answer.getStatus() + ".");
        }
        ProblemDetails problem = Json.read(answer.readEntity(byte[].class), ProblemDetails.class);
        return problem.errors().isEmpty()
                ? new HttpProblem(problem.status(), problem.detail())
                : new BadInput(problem.errors());
    }
}
