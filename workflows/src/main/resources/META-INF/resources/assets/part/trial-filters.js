import { campaignPath, json } from "../api.js";
import { field, h, select } from "../dom.js";
import { address, go } from "../route.js";
import { capital, count, statusWord } from "../words.js";

/**
 * A control for the model, the status and each factor.
 *
 * @param {string} id
 * @param {string[]} models
 * @param {any} census
 * @param {URLSearchParams} query
 */
export function trialFilters(id, models, census, query) {
  /** @type {(parameter: string, level: string | null) => Promise<void>} */
  async function narrow(parameter, level) {
    const next = new URLSearchParams(query);
    next.delete(`not.${parameter}`);
    if (level === null) next.delete(parameter);
    else next.set(parameter, level);
    // A later level that the new one rules out goes, as a factor of the emotion that was chosen before.
    const after = census.factors.findIndex((/** @type {any} */ factor) => factor.parameter === parameter) + 1;
    for (const later of after === 0 ? [] : census.factors.slice(after)) {
      if (next.has(later.parameter) && (await isDeadEnd(id, next, later.parameter))) next.delete(later.parameter);
    }
    go(["campaigns", id, "trials"], next);
  }

  /** @type {(title: string, parameter: string, options: string[][]) => HTMLElement} */
  function menu(title, parameter, options) {
    const chosen = query.get(parameter);
    const known = chosen === null || options.some(([level]) => level === chosen);
    const all = [[null, query.has(`not.${parameter}`) ? `All but ${query.get(`not.${parameter}`)}` : "Any"], ...options, ...(known ? [] : [[chosen, chosen || "Does not apply"]])];
    // By position, since any text can be a level, and the empty one selects the trials without the factor.
    const control = select(
      { id: `filter-${parameter}`, class: chosen !== null && "set", onchange: () => narrow(parameter, all[control.selectedIndex][0]) },
      all.map(([, label], at) => [String(at), String(label)]),
      String(all.findIndex(([level]) => level === chosen)),
    );
    return field(title, control);
  }

  /** @type {(factor: any) => HTMLElement} */
  function factorFilter({ name, parameter, levels, complete }) {
    if (complete) return menu(capital(name), parameter, levels.filter((/** @type {any} */ it) => it.available).map((/** @type {any} */ it) => [it.level, it.label]));
    const input = h("input", {
      id: `filter-${parameter}`,
      class: query.has(parameter) && "set",
      size: 8,
      placeholder: "Any",
      value: query.get(parameter),
      onchange: () => narrow(parameter, input.value || null),
    });
    return field(capital(name), input);
  }

  const statuses = Object.entries(census.statuses).map(([status, n]) => [status, `${statusWord(status)} (${count(n)})`]);
  return h(
    "div",
    { class: "filters", role: "group", "aria-label": "Filters" },
    models.length > 1 && menu("Model", "model", models.map((model) => [model, model])),
    menu("Status", "status", statuses),
    census.factors.map(factorFilter),
    query.size > 0 && h("a", { href: address(["campaigns", id, "trials"]) }, "Clear filters"),
  );
}

/** @param {string} id @param {URLSearchParams} query @param {string} parameter */
async function isDeadEnd(id, query, parameter) {
  // If the server cannot say, the page that follows shows why.
  const census = await json(campaignPath(id, "census"), { query }).catch(() => ({ matching: 1 }));
  /** @type {any[]} */
  const levels = census.factors?.find((/** @type {any} */ factor) => factor.parameter === parameter).levels ?? [];
  return census.matching === 0 && !levels.some(({ level, available }) => available && level === query.get(parameter));
}
