import { campaignPath, download, json } from "../api.js";
import { attempt, field, fill, form, h, problem, select } from "../dom.js";
import { analysisIn, inName, viewIn } from "../part/analysis.js";
import { serverDocument } from "../part/document.js";
import { address, go, here, only, remember } from "../route.js";

const CORRECTIONS = [["", "As planned"], ["none", "None"], ["holm", "Holm"], ["bh", "Benjamini–Hochberg"]];

/** @param {import("../route.js").Visit} visit @param {any} status */
export async function reportTab({ query, signal }, { id, state }) {
  const analysis = analysisIn(query);
  const path = campaignPath(id, "report");
  const outlet = h("div");
  const content = h("div");

  async function load() {
    const article = await serverDocument(path, analysis, signal);
    article.addEventListener("beforetoggle", (event) => linkTrials(id, /** @type {HTMLElement} */ (event.target)), true);
    /** @type {HTMLInputElement | null} */
    const strict = article.querySelector(".switch [value=strict]");
    if (strict) strict.checked = here().query.get("test") === "strict";
    article.addEventListener("change", () => remember("test", strict?.checked ? "strict" : ""));
    fill(content, article);
  }

  const refresh = h("button", { onclick: () => attempt(refresh, outlet, load) }, "Refresh");
  const keep = h(
    "button",
    { onclick: () => attempt(keep, outlet, () => download(`${id}-report${inName(analysis)}.html`, path, { ...analysis, format: "html" })) },
    "Download HTML",
  );
  await load().catch((error) => fill(content, problem(error)));
  return [
    h(
      "div",
      { class: "toolbar" },
      reanalysis(id, query),
      h("div", { class: "actions" }, state !== "completed" && refresh, keep),
    ),
    outlet,
    content,
  ];
}

/** @param {string} id @param {URLSearchParams} query */
function reanalysis(id, query) {
  const alpha = h("input", { id: "alpha", name: "alpha", inputmode: "decimal", size: 10, placeholder: "As planned", value: query.get("alpha") });
  const element = form(
    "Re-analyse",
    async (values) => go(["campaigns", id, "report"], { ...values, ...only(here().query, ["test"]) }),
    field("α", alpha),
    field("Correction", select({ name: "correction" }, CORRECTIONS, query.get("correction"))),
  );
  element.className = "inline";
  if (Object.keys(analysisIn(query)).length > 0) {
    element.querySelector(".actions")?.append(
      h("a", { href: address(["campaigns", id, "downloads"], viewIn(query)) }, "Download this analysis"),
      h("a", { href: address(["campaigns", id, "report"]) }, "Back to the plan"),
    );
  }
  return element;
}

/** Adds to a cell's card the way to the trials behind it. @param {string} id @param {HTMLElement} card */
async function linkTrials(id, card) {
  if (!card.dataset.table || card.querySelector("footer a, footer .waiting")) return;
  const where = JSON.parse(card.dataset.where ?? "{}");
  if (!("model" in where)) return;
  const footer = card.querySelector("footer") ?? card.appendChild(h("footer", { class: "actions" }));
  fill(footer, h("span", { class: "waiting" }, "Finding the trials…"));
  try {
    const levels = Object.entries(where).map(([name, level]) => [`where.${name}`, level]);
    const { table, measure, part } = card.dataset;
    const { group, reference, cell } = await json(campaignPath(id, "selection"), { query: [...Object.entries({ table, measure, part }), ...levels] });
    fill(
      footer,
      h("a", { class: "button primary", href: address(["campaigns", id, "trials"], { ...group, ...cell }) }, "Trials and transcripts"),
      reference && h("a", { class: "button", href: address(["campaigns", id, "trials"], { ...reference, ...cell }) }, "Reference trials"),
    );
  } catch (error) {
    fill(footer, problem(error));
  }
}
