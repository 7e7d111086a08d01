package org.affectlab.prompt.imports;

import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import jakarta.ws.rs.core.UriInfo;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.affectlab.contracts.design.ImportedAnswers;
import org.affectlab.contracts.material.MaterialInfo;
import org.affectlab.contracts.material.MaterialPreview;
import org.affectlab.kit.api.ImportsApi;
import org.affectlab.prompt.imports.export.MaterialFile;
import org.affectlab.prompt.imports.export.MaterialFiles;
import org.affectlab.prompt.imports.preview.Previews;
import org.affectlab.prompt.material.Library;
import org.affectlab.prompt.table.UserFile;

public class ImportResource implements ImportsApi {
    private final Library library;

    ImportResource(Library library) {
        this.library = library;
    }

    @Override
    public List<MaterialInfo> materials(boolean all) {
        return library.catalogue().list(all);
    }

    @Override
    public List<String> kinds() {
        return Importers.kinds();
    }

    @Override
    public List<MaterialInfo> importMaterials(UriInfo query, InputStream body) {
        return withUpload(query, body, upload -> library.catalogue().describe(Importers.materials(upload, library)));
    }

    @Override
    public List<MaterialPreview> preview(UriInfo query, InputStream body) {
        return withUpload(query, body, upload -> Previews.of(upload, library));
    }

    @Override
    public Response export(UriInfo query) {
        MaterialFile file = MaterialFiles.of(
                library.catalogue().find(option(query, "name").orElse(""), option(query, Upload.AS)), library);
        StreamingOutput body = file.content()::writeTo;
        return Response.ok(body, file.mediaType() + "; charset=UTF-8")
                .header("Content-Disposition", "attachment; filename=\"" + file.name() + "\"")
                .build();
    }

    @Override
    public List<MaterialInfo> retire(UriInfo query) {
        return library.catalogue().retire(option(query, "name").orElse(""), option(query, Upload.AS));
    }

    @Override
    public ImportedAnswers importAnswers(UriInfo query, InputStream body) {
        return withUpload(query, body, upload -> Importers.answers(upload, library));
    }

    private static Optional<String> option(UriInfo query, String name) {
        return Optional.ofNullable(query.getQueryParameters().getFirst(name)).filter(value -> !value.isEmpty());
    }

    private static <T> T withUpload(UriInfo query, InputStream body, Function<Upload, T> reader) {
        Map<String, String> options = new HashMap<>();
        query.getQueryParameters()
                .forEach((name, values) ->
                        values.stream().filter(value -> !value.isBlank()).forEach(value -> options.put(name, value)));
        try (UserFile file = UserFile.spool(options.getOrDefault("file", "upload"), body, options.get("encoding"))) {
            return reader.apply(new Upload(file, options));
        }
    }
}
