import { campaignPath, download, json } from "../api.js";
import { attempt, field, h, select } from "../dom.js";
import { analysisIn, inName, inWords } from "../part/analysis.js";
import { capital } from "../words.js";

/** @typedef {{title: string, about: string, format: string, suffix: string, route?: string, study?: string}} File */

/** @type {File[]} */
export const REPORT_FORMATS = [
  { title: "HTML", about: "One file with tables, figures and statistics", format: "html", suffix: "html" },
  { title: "LaTeX", about: "Tables in booktabs, without the figures' files", format: "latex", suffix: "tex" },
  { title: "Markdown", about: "Every statistic, and the campaign file", format: "markdown", suffix: "md" },
  { title: "Text", about: "The arrow tables, as in a terminal", format: "text", suffix: "txt" },
  { title: "CSV", about: "A line for each row of each table", format: "csv", suffix: "csv" },
  { title: "JSON", about: "Everything, at full precision", format: "json", suffix: "json" },
];

/** @type {File[]} */
const DATA_FORMATS = [
  { title: "Tidy CSV", about: "A line for each result of each trial", route: "observations", format: "csv", suffix: "csv" },
  { title: "Excel", about: "The same, as a workbook", route: "observations", format: "xlsx", suffix: "xlsx" },
  { title: "Wide CSV", about: "One row a trial, with texts and item answers", route: "observations", format: "wide", suffix: "csv" },
  { title: "Codebook", about: "What each column of the wide CSV holds", route: "observations", format: "codebook", suffix: "csv" },
  { title: "JSON Lines", about: "Each trial with its transcript", route: "trials", format: "jsonl", suffix: "jsonl" },
  { title: "EmotionBench", about: "Its testing CSV, for one model", route: "trials", format: "emotionbench", suffix: "csv", study: "emotion-appraisal" },
  { title: "PsychoBench", about: "Its testing CSV, for one model", route: "trials", format: "psychobench", suffix: "csv", study: "questionnaire" },
];

const BUNDLES = [
  { title: "Bundle", about: "Campaign file, materials, replies and report, for another home", name: "bundle", itemText: true },
  { title: "Bundle without item text", about: "For a public supplement: no materials, prompts or replies in words", name: "supplement", itemText: false },
];

/** @param {import("../route.js").Visit} visit @param {any} status */
export async function downloadsTab({ query, signal }, { id, study, models }) {
  const analysis = analysisIn(query);
  const model = select({}, [["", "All models"], ...models.map((/** @type {string} */ name) => [name, name])]);

  /** @param {File[]} files @param {() => Record<string, string>} options */
  function shelf(files, options) {
    return offer(
      files.map(({ title, about, route = "report", format, suffix }) => {
        const name = () => `${id}-${route !== "report" && format !== suffix ? format : route}${inName(options())}.${suffix}`;
        return { title, about, keep: () => download(name(), campaignPath(id, route), { ...options(), format }) };
      }),
    );
  }

  /** @param {{title: string, about: string, keep: () => Promise<void>}[]} files */
  function offer(files) {
    const outlet = h("div");
    const buttons = files.map(({ title, about, keep }) => {
      const button = h("button", { onclick: () => attempt(button, outlet, keep) }, h("strong", {}, title), h("small", {}, about));
      return button;
    });
    return [h("div", { class: "files" }, buttons), outlet];
  }

  // Another tool's file holds one model, and PsychoBench's one instrument in one presentation.
  const layouts = DATA_FORMATS.filter((file) => file.study === study);
  /** @type {any[]} */
  const factors = study === "questionnaire" ? (await json(campaignPath(id, "census"), { signal })).factors : [];
  const choices = [{ name: "model", parameter: "model", levels: models.map((/** @type {string} */ level) => ({ level, label: level })) }, ...factors]
    .filter(({ name, levels }) => name !== "order" && levels.length > 1)
    .map(({ name, parameter, levels }) => ({ name, control: select({ name: parameter }, levels.map((/** @type {any} */ it) => [it.level, it.label])) }));
  return [
    h("h2", {}, "Report"),
    inWords(analysis) !== "" && h("p", { class: "notice" }, `These files are re-analysed (${inWords(analysis)}), and say so.`),
    shelf(REPORT_FORMATS, () => analysis),
    h("p", { class: "soft" }, "Each figure of the report has its own link to an SVG file."),
    h("h2", {}, "Data"),
    models.length > 1 && h("div", { class: "toolbar" }, field("Model", model)),
    shelf(DATA_FORMATS.filter((file) => !file.study), () => (model.value ? { model: model.value } : {})),
    layouts.length > 0 && [
      h("h2", {}, "In the original tool’s layout"),
      h("div", { class: "filters" }, choices.map(({ name, control }) => field(capital(name), control))),
      shelf(layouts, () => Object.fromEntries(choices.map(({ control }) => [control.name, control.value]))),
    ],
    h("h2", {}, "The whole campaign"),
    offer(BUNDLES.map(({ name, itemText, ...words }) => ({ ...words, keep: () => download(`${id}-${name}.zip`, campaignPath(id, "bundle"), { itemText }) }))),
  ];
}
