import { form, h } from "../dom.js";
import { fileField, optionField, upload } from "../part/upload.js";
import { go } from "../route.js";

/** @param {import("../route.js").Visit} visit */
export function importPage({ signal }) {
  /** Whoever has left the page finds the campaign in the list. @param {Record<string, any>} values */
  async function add(values) {
    const { id } = await upload("/imports", values);
    if (!signal.aborted) go(["campaigns", id]);
  }

  return [
    h("div", { class: "title" }, h("h1", {}, "Import answers")),
    h("p", { class: "soft subtitle" }, "A bundle from another home, or answers that another tool collected, become a finished campaign, with a report. No model is called."),
    h(
      "section",
      { class: "panel narrow" },
      form(
        "Import",
        add,
        fileField("A bundle, which needs none of the fields below, or raw answers from EmotionBench, PsychoBench or LLMPersonality."),
        optionField("Instrument", "instrument", "Such as PANAS. Needed unless the file’s name gives it."),
        optionField("Model", "model", "Who answered. By default, taken from the file’s name."),
        optionField("Encoding", "encoding", "UTF-8 by default."),
      ),
    ),
  ];
}
