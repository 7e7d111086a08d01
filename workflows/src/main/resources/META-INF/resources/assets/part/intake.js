import { download } from "../api.js";
import { attempt, field, fill, form, h, select, worded } from "../dom.js";
import { capital } from "../words.js";
import { message } from "./message.js";
import { fileField, optionField, upload } from "./upload.js";

/** @type {(material: any) => string} how a campaign file names exactly this version */
export const reference = ({ name, hash }) => `${name}@${hash.slice(0, 12)}`;

/**
 * The panel that takes a file. Nothing is stored until the user has seen, in `stage`, what was understood.
 *
 * @param {string[]} kinds
 * @param {HTMLElement} stage
 * @param {() => Promise<void>} imported
 */
export function intakePanel(kinds, stage, imported) {
  /** @param {Record<string, any>} values */
  async function check(values) {
    fill(stage);
    /** @type {any[]} */
    const previews = await upload("/materials/preview", values);
    const outlet = h("div");
    const store = async () => {
      const added = await upload("/materials", values);
      fill(stage, h("p", { class: "notice good" }, `Imported ${added.map(reference).join(", ")}.`));
      fields.reset();
      await imported();
    };
    const confirm = h("button", { class: "primary", onclick: () => attempt(confirm, outlet, store) }, "Import");
    const actions = h("div", { class: "actions" }, confirm, h("button", { onclick: () => fill(stage) }, "Discard"));
    fill(stage, h("section", { class: "panel preview" }, h("h2", {}, "Is this right? Nothing is stored yet"), previews.map(understood), actions, outlet));
    stage.scrollIntoView({ block: "nearest" });
  }

  const fields = form(
    "Check the file",
    check,
    fileField("YAML, JSON, CSV, xlsx or a Qualtrics QSF. A folder goes as a zip."),
    field("Kind", select({ name: "as" }, [["", "By its header"], ...kinds.map((kind) => [kind, capital(kind)])])),
    optionField("Name", "name", "What campaign files will call it. By default, the file’s."),
    h(
      "details",
      {},
      h("summary", {}, "Encoding, and a dataset’s columns"),
      optionField("Encoding", "encoding", "UTF-8 by default."),
      optionField("Preset", "preset", "A known layout, such as sentiment140."),
      optionField("Text column", "textColumn", "Its header, or its number if there is none."),
      optionField("Label column", "labelColumn", "Or none."),
      optionField("Labels", "labels", "What each code means: 0=negative,4=positive"),
      field("Labels file", h("input", { name: "labelsFile", type: "file" }), "If the labels stand in a file of their own, one a line."),
      optionField("Several labels", "severalLabels", "For a row that has them: skip, or keep."),
      h("label", {}, h("input", { type: "checkbox", name: "noHeader", value: "true" }), " No header"),
    ),
  );
  // What is shown must be what the form now says.
  fields.addEventListener("input", () => fill(stage));
  return h("section", { class: "panel" }, h("h2", {}, "Upload"), fields, templates());
}

/** @type {(preview: {material: any, facts: {label: string, text: string}[], sample: any[]}) => any[]} */
const understood = ({ material, facts, sample }) => [
  h("h3", {}, material.name),
  h("dl", {}, facts.map(({ label, text }) => [h("dt", {}, capital(label)), h("dd", {}, label === "no sample prompt" ? worded(text) : text)])),
  [material.notice, material.caveat].map((note) => note && h("p", { class: "notice" }, worded(note))),
  sample.length > 0 && h("details", { open: true }, h("summary", {}, "Sample prompt"), sample.map(message)),
];

function templates() {
  const outlet = h("div");
  const buttons = [["csv", "Spreadsheet"], ["yaml", "YAML"]].map(([format, title]) => {
    const keep = () => download(`instrument.${format}`, "/materials/template", { format });
    const button = h("button", { onclick: () => attempt(button, outlet, keep) }, title);
    return button;
  });
  return [h("h3", {}, "Template of an instrument"), h("div", { class: "actions" }, buttons), outlet];
}
