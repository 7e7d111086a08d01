import { campaignPath, download, json, request } from "../api.js";
import { attempt, badge, fill, h } from "../dom.js";
import { transcript } from "../part/transcript.js";
import { trialFilters } from "../part/trial-filters.js";
import { address } from "../route.js";
import { count, counted, decimal, statusWord } from "../words.js";

const PAGE = 25;

/**
 * A page of the trials that the query selects, beside one's transcript. The path ends in that one's position.
 *
 * @param {import("../route.js").Visit} visit
 * @param {any} status
 */
export async function trialsTab({ path, query, signal }, { id, models }) {
  const position = Math.max(0, Number.parseInt(path[3]) || 0);
  const offset = position - (position % PAGE);
  const filter = [...query].filter(([name]) => !name.startsWith("cell."));
  const paged = [["offset", offset], ["limit", PAGE]];
  const [census, lines] = await Promise.all([
    json(campaignPath(id, "census"), { query: [...query, ...paged], signal }),
    request(campaignPath(id, "trials"), { query: [...filter, ["format", "results"], ...paged], signal }).then((page) => page.text()),
  ]);
  const trials = lines.split("\n").filter(Boolean).map((line) => JSON.parse(line));
  const filters = trialFilters(id, models, census, query);
  if (trials.length === 0) return [filters, h("p", { class: "panel empty" }, "No finished trial matches.")];

  /** @type {(factor: string, level: string) => string} */
  const label = (factor, level) =>
    census.factors.find((/** @type {any} */ it) => it.name === factor)?.levels.find((/** @type {any} */ it) => it.level === level)?.label ?? level;
  const reader = h("section", { class: "panel transcript", "aria-label": "Transcript" });
  const buttons = trials.map((trial, at) =>
    h("button", { onclick: () => choose(at), onkeydown: (/** @type {KeyboardEvent} */ event) => step(event, at) }, summary(trial, query, models, label, census.cell && cellValue(query, census.cell.values[at]))),
  );

  let loading = new AbortController();

  /** @param {number} at */
  function open(at) {
    buttons.forEach((button, other) => (button.ariaCurrent = other === at ? "true" : null));
    const { model, index } = trials[at];
    loading.abort();
    loading = new AbortController();
    const packed = json(campaignPath(id, "transcript"), { query: { model, trial: index }, signal: loading.signal });
    fill(reader, transcript(trials[at], packed, label));
  }

  /** @param {number} at */
  function choose(at) {
    open(at);
    history.replaceState(history.state, "", address(["campaigns", id, "trials", offset + at], query));
    if (reader.getBoundingClientRect().top < 0) reader.scrollIntoView();
  }

  /** @param {KeyboardEvent} event @param {number} at */
  function step(event, at) {
    const next = { ArrowDown: at + 1, ArrowUp: at - 1 }[event.key];
    if (next === undefined || !buttons[next]) return;
    event.preventDefault();
    buttons[next].focus();
    choose(next);
  }

  /** @type {(text: string, to: number, exists: boolean) => HTMLElement} */
  const turn = (text, to, exists) =>
    h("a", { id: `page-${text}`, class: "button", "aria-disabled": !exists && "true", href: exists && address(["campaigns", id, "trials", to], query) }, text);
  const outlet = h("div");
  const keep = h(
    "button",
    { class: "link", onclick: () => attempt(keep, outlet, () => download(`${id}-trials.jsonl`, campaignPath(id, "trials"), filter)) },
    `Download ${counted(census.matching, "trial")} as JSON Lines`,
  );
  open(Math.min(position - offset, trials.length - 1));
  const pager = h(
    "div",
    { class: "pager" },
    h("span", {}, `${count(offset + 1)}–${count(offset + trials.length)} of ${count(census.matching)}`),
    turn("Previous", offset - PAGE, offset > 0),
    turn("Next", offset + PAGE, offset + PAGE < census.matching),
  );
  const list = h("ol", { "aria-label": "Trials" }, buttons.map((button) => h("li", {}, button)));
  return [filters, census.cell && cellSummary(query, census.cell), h("div", { class: "browser" }, h("div", { class: "trials" }, pager, list, keep, outlet), reader)];
}

/** As in "contribution at round 3", or "type = ENFJ". @param {URLSearchParams} query */
function cellName(query) {
  const places = [...query].filter(([name]) => name.startsWith("cell.at.")).map(([name, level]) => ` at ${name.slice("cell.at.".length)} ${level}`);
  return `${query.get("cell.field")}${query.has("cell.word") ? ` = ${query.get("cell.word")}` : ""}${places.join("")}`;
}

/** @type {(query: URLSearchParams, value: number | null) => string} */
function cellValue(query, value) {
  const yesOrNo = query.has("cell.word") && { 0: "no", 1: "yes" }[String(value)];
  return `${cellName(query)}: ${value == null ? "no value" : yesOrNo || decimal(value)}`;
}

/** @type {(query: URLSearchParams, cell: {n: number, mean?: number}) => HTMLElement} */
function cellSummary(query, { n, mean }) {
  const found = mean == null ? "no value" : query.has("cell.word") ? `${decimal(mean * n)} of ${counted(n, "trial")}` : `n = ${counted(n, "trial")}, mean ${decimal(mean)}`;
  return h("p", { class: "notice good cell" }, h("b", {}, `${cellName(query)}: ${found}.`), " This counts trials. A table that counts pairs, participants or distinct prompts says so beside its n.");
}

/**
 * What tells a trial from its neighbours: the levels that no filter has fixed, and its results.
 *
 * @param {any} trial
 * @param {URLSearchParams} query
 * @param {string[]} models
 * @param {(factor: string, level: string) => string} label
 * @param {string | undefined} ofCell takes the place of its results
 */
function summary(trial, query, models, label, ofCell) {
  const levels = Object.entries(trial.factors)
    .filter(([factor]) => !query.has(factor))
    .map(([factor, level]) => (/^[\d.]+$/.test(level) ? `${factor} ${level}` : label(factor, level)));
  const results = [
    ...Object.entries(trial.categories).map(([name, word]) => `${name} ${word}`),
    ...Object.entries(trial.measures).map(([name, value]) => `${name} ${decimal(value)}`),
  ];
  const model = models.length > 1 && !query.has("model") ? [trial.model] : [];
  return [
    h("span", { class: "name" }, h("b", {}, `Trial ${trial.index}`), trial.status !== "ok" && badge(statusWord(trial.status), "failed")),
    h("span", {}, [...model, ...levels].map((text, at) => [at > 0 && " · ", h("bdi", {}, text)])),
    h("small", {}, trial.status === "ok" ? (ofCell ?? results.join(" · ")) : trial.detail),
  ];
}
