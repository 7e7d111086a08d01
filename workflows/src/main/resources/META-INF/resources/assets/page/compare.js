import { campaignPath, download, json } from "../api.js";
import { attempt, field, h, problem, select } from "../dom.js";
import { analysisIn, inName, inWords, viewIn } from "../part/analysis.js";
import { serverDocument } from "../part/document.js";
import { go } from "../route.js";
import { moment } from "../words.js";
import { REPORT_FORMATS } from "./downloads.js";

/** @type {(campaign: any) => string} */
const title = ({ name, models, createdAt }) => `${name} · ${models.join(", ")} · ${moment(createdAt)}`;

/** @param {import("../route.js").Visit} visit @param {any} status */
export async function compareTab({ query, signal }, { id, study, models }) {
  /** @type {any[]} */
  const campaigns = await json("/campaigns", { signal });
  const others = campaigns.filter((other) => other.id !== id && other.study === study);
  if (others.length === 0 && models.length === 1) {
    return h("p", { class: "panel empty" }, `There is no other ${study} campaign. Run the same file on another model, or on another day.`);
  }
  const analysis = analysisIn(query);
  const chosen = query.getAll("with");
  const inLineup = query.has("lineup") || chosen.length > 1;
  /** @type {(choices: string[][]) => void} */
  const show = (choices) => go(["campaigns", id, "compare"], [...choices, ...Object.entries(viewIn(query))]);
  const { controls, parameters } = inLineup ? lineup(others, chosen, show) : pair(id, models, others, query, show);
  const switcher = h("button", { id: "lineup", class: "link", onclick: () => show([...chosen.slice(0, 1).map((other) => ["with", other]), ...(inLineup ? [] : [["lineup", "true"]])]) }, inLineup ? "Compare two" : "Several side by side");
  const ready = chosen.length > 0 || (inLineup && models.length > 1);
  const path = campaignPath(id, "comparison");
  const all = [...parameters, ...Object.entries(analysis)];
  const outlet = h("div");
  const files = REPORT_FORMATS.map(({ title, format, suffix }) => {
    const name = `${[id, ...chosen].join("-")}${inName(Object.fromEntries(all.filter(([parameter]) => parameter !== "with")))}.${suffix}`;
    const keep = () => download(name, path, [...all, ["format", format]]);
    const button = h("button", { "aria-label": `Download as ${title}`, onclick: () => attempt(button, outlet, keep) }, title);
    return button;
  });
  return [
    h("div", { class: "filters" }, controls, switcher),
    inWords(analysis) !== "" && h("p", { class: "notice" }, `Compared at the analysis in view: ${inWords(analysis)}.`),
    ready && h("div", { class: "actions" }, h("small", {}, "Download"), files),
    outlet,
    ready
      ? await serverDocument(path, all, signal).catch(problem)
      : h("p", { class: "panel empty" }, "Campaigns of one design show how models differ, or how a model has drifted."),
  ];
}

/** @param {string} id @param {string[]} models @param {any[]} others @param {URLSearchParams} query @param {(choices: string[][]) => void} show */
function pair(id, models, others, query, show) {
  const other = query.get("with");
  const campaign = select(
    { id: "with", onchange: () => show(campaign.value ? [["with", campaign.value]] : []) },
    [["", "Choose a campaign"], ...(models.length > 1 ? [[id, "Another model of this campaign"]] : []), ...others.map((it) => [it.id, title(it)])],
    other,
  );
  const controls = [field("Compare with", campaign)];
  if (!other) return { controls, parameters: [] };
  const own = query.get("model") ?? models[0];
  /** @type {string[]} */
  const theirs = other === id ? models.filter((model) => model !== own) : (others.find((it) => it.id === other)?.models ?? []);
  const counterpart = [query.get("withModel"), own].find((model) => model !== null && theirs.includes(model)) ?? theirs[0];
  // A side with one model needs no choice, and may be people.
  const sides = [
    { title: "This campaign’s model (A)", name: "model", options: models, value: own },
    { title: "The other model (B)", name: "withModel", options: theirs, value: counterpart },
  ].filter(({ options }) => options.length > 1);
  const parameters = [["with", other], ...sides.map(({ name, value }) => [name, value])];
  for (const { title, name, options, value } of sides) {
    const onchange = () => show(parameters.map(([parameter, level]) => [parameter, parameter === name ? control.value : level]));
    const control = select({ id: name, onchange }, options.map((model) => [model, model]), value);
    controls.push(field(title, control));
  }
  return { controls, parameters };
}

/** @param {any[]} others @param {string[]} chosen @param {(choices: string[][]) => void} show */
function lineup(others, chosen, show) {
  /** @type {(ids: string[]) => string[][]} */
  const asking = (ids) => [["lineup", "true"], ...ids.map((other) => ["with", other])];
  const controls = others.map((other) => {
    const checked = chosen.includes(other.id);
    const onchange = () => show(asking(checked ? chosen.filter((it) => it !== other.id) : [...chosen, other.id]));
    return h("label", {}, h("input", { id: `with-${other.id}`, type: "checkbox", checked, onchange }), " ", title(other));
  });
  return { controls, parameters: asking(chosen) };
}
