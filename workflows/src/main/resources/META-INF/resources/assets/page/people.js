import { campaignPath, json, request } from "../api.js";
import { field, form, h } from "../dom.js";
import { fileField, optionField, readable } from "../part/upload.js";
import { go } from "../route.js";

/** @param {import("../route.js").Visit} visit @param {any} status */
export async function peopleTab({ operator, signal }, { id }) {
  if (!operator) return h("p", { class: "panel empty" }, "Only an operator can add people’s answers.");
  const template = await (await request(campaignPath(id, "people-map"), { signal })).text();

  /** @param {Record<string, any>} values */
  async function add({ file, map, ...query }) {
    const body = new FormData();
    body.append("table", await readable(file));
    body.append("map", new Blob([map]), "map.yaml");
    const people = await json(campaignPath(id, "people"), { method: "POST", body, query });
    if (!signal.aborted) go(["campaigns", id, "compare"], { with: people.id });
  }

  return h(
    "section",
    { class: "panel" },
    form(
      "Compare with these people",
      add,
      fileField("Your participants’ answers to this study, as CSV, TSV or xlsx. They become a campaign of their own."),
      field(
        "Map",
        h("textarea", { name: "map", rows: 16, required: true, spellcheck: "false" }, template),
        "Says what the columns hold. A column that it does not name is never stored.",
      ),
      optionField("Encoding", "encoding", "UTF-8 by default."),
    ),
  );
}
