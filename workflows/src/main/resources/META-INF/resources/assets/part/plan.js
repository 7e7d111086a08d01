import { badge, h, table, tile, worded } from "../dom.js";
import { capsOf, count, dollars, duration } from "../words.js";
import { message } from "./message.js";

/** What a campaign would cost. @param {any} plan */
export function estimates(plan) {
  const { budget } = plan.file;
  const caps = capsOf(budget).map((cap) => cap.show(budget[cap.key])).join(", ");
  /** @type {any[]} */
  const models = plan.models;
  return [
    h(
      "div",
      { class: "tiles" },
      tile("Trials", count(plan.trials), h("small", {}, `${count(plan.calls)} calls, not counting re-asks`)),
      tile("Estimated cost", dollars(plan.usd), h("small", {}, caps ? `Capped at ${caps}` : "No budget caps it")),
      tile(
        "Duration",
        plan.file.delivery ? "up to a day a wave" : `about ${duration(plan.seconds)}`,
        plan.batching && h("small", {}, `${dollars(plan.batching.directUsd)} direct; ${dollars(plan.batching.batchUsd)} in batches, waves: ${plan.batching.waves}`),
      ),
    ),
    table(
      ["Model", "Calls", "Tokens in", "Tokens out", "Cost"],
      models.map((share) => [
        [share.model, " ", share.simulated && badge("SIMULATED", "simulated")],
        ...[share.calls, share.inputTokens, share.outputTokens].map(count),
        dollars(share.usd),
      ]),
    ),
    plan.warnings.map((/** @type {string} */ warning) => h("p", { class: "notice" }, worded(warning))),
  ];
}

/** What it could find, and what it would send. @param {any} plan */
export function design({ power, materials, samples }) {
  return [
    power?.tests.length > 0 && detectable(power),
    materials.length > 0 && h("h3", {}, "Materials"),
    materials.map((/** @type {any} */ { name, hash, summary, caveat }) =>
      h("p", {}, h("code", {}, `${name}@${hash.slice(0, 12)}`), ` ${summary}`, caveat && h("small", { class: "caveat" }, caveat)),
    ),
    h("h3", {}, "Sample prompts"),
    samples.map((/** @type {any} */ { factors, messages }, /** @type {number} */ at) =>
      h(
        "details",
        { open: at === 0 },
        h("summary", {}, Object.entries(factors).map(([factor, level]) => `${factor} ${level}`).join(" · ") || "Prompt"),
        messages.map(message),
      ),
    ),
  ];
}

/** @param {{target: number, alpha: number, tests: any[], assumptions: string[]}} power */
function detectable({ target, alpha, tests, assumptions }) {
  return [
    h("h3", {}, `Smallest effect detectable with ${Math.round(100 * target)}% power at α = ${alpha}`),
    table(
      ["Table", "Test", "Weakest row’s n", "Effect"],
      tests.map((test) => [test.table, test.test + (test.strict ? ", strict" : ""), size(test), effect(test)]),
    ),
    tests.filter((test) => test.advice).map((test) => h("p", { class: "soft" }, `${test.table}: `, worded(test.advice))),
    h("ul", { class: "soft assumptions" }, assumptions.map((text) => h("li", {}, worded(text)))),
  ];
}

/** @type {(test: any) => string} */
const size = ({ n, counts, trials, referenceN, againstPeople }) =>
  `${count(n)} ${n === 1 ? counts.slice(0, -1) : counts}` +
  (counts === "trials" ? "" : ` from ${count(trials)} ${trials === 1 ? "trial" : "trials"}`) +
  (referenceN == null ? "" : ` against ${count(referenceN)}${againstPeople ? " people" : ""}`);

/** @param {any} test */
function effect({ scale, effect: weakest, bestEffect, tooSmall }) {
  if (weakest == null) return "cannot be tested";
  // Rounded up, so that the effect shown has at least the stated power.
  const [worst, best] = [weakest, bestEffect].map((value) =>
    value.toLocaleString("en-US", { maximumSignificantDigits: value < 1 ? 2 : 3, roundingMode: "ceil" }),
  );
  return `${scale} = ${worst}${best === worst ? "" : ` (best row ${best})`}${tooSmall ? "; some rows cannot be tested" : ""}`;
}
