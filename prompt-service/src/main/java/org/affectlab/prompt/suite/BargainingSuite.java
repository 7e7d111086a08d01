package org.affectlab.prompt.suite;

import java.util.List;
import org.affectlab.prompt.imports.Importer;
import org.affectlab.prompt.imports.eai.PromptFolderImporter;
import org.affectlab.prompt.material.Draft;
import org.affectlab.prompt.material.Materials;
import org.affectlab.prompt.study.Study;
import org.affectlab.prompt.study.bargaining.Bargaining;
import org.affectlab.prompt.study.pack.BuiltInPack;
import org.affectlab.prompt.study.pack.FurtherWordings;
import org.affectlab.prompt.study.pack.PromptPack;

final class BargainingSuite implements Suite {
    @Override
    public List<Study> studies() {
        return List.of(new Bargaining());
    }

    @Override
    public List<Draft> builtIns() {
        return List.of(PromptPack.KIND.draft(Materials.BUILTIN, BuiltInPack.PACK), FurtherWordings.builtIn());
    }

    @Override
    public List<Importer<List<Draft>>> materialImporters() {
        return List.of(new PromptFolderImporter());
    }
}
