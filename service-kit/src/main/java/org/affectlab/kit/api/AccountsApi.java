package org.affectlab.kit.api;

import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import java.util.List;
import java.util.Map;
import org.affectlab.contracts.account.AccountTerms;
import org.affectlab.contracts.account.Spending;
import org.affectlab.contracts.account.Wave;

/** The gateway's account of each campaign. */
@Path("/internal")
public interface AccountsApi {
    @PUT
    @Path("accounts/{id}")
    void setTerms(@PathParam("id") String id, AccountTerms terms);

    @DELETE
    @Path("accounts/{id}")
    void close(@PathParam("id") String id);

    @DELETE
    @Path("accounts/{id}/replies")
    void eraseReplies(@PathParam("id") String id);

    @POST
    @Path("spending")
    Map<String, Spending> spending(List<String> ids);

    @POST
    @Path("accounts/{id}/wave")
    Wave advance(@PathParam("id") String id, Wave.Order order);
}
