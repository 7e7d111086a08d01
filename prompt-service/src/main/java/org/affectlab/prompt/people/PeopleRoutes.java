package org.affectlab.prompt.people;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.affectlab.contracts.campaign.FrozenCampaign;
import org.affectlab.contracts.design.ImportedAnswers;
import org.affectlab.contracts.people.PeopleRequest;
import org.affectlab.kit.api.PeopleApi;
import org.affectlab.prompt.material.Library;
import org.affectlab.prompt.table.UserFile;

public class PeopleRoutes implements PeopleApi {
    private final Library library;

    PeopleRoutes(Library library) {
        this.library = library;
    }

    @Override
    public ImportedAnswers read(InputStream body) {
        try {
            InputStream buffered = new BufferedInputStream(body);
            PeopleRequest request = PeopleRequest.from(buffered);
            try (UserFile table = UserFile.spool(request.fileName(), buffered, request.encoding())) {
                return PeopleImporter.read(request.campaign(), request.map(), table, library);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public JsonNode template(FrozenCampaign campaign) {
        return TextNode.valueOf(PeopleImporter.template(campaign, library));
    }
}
