import { json, poll } from "../api.js";
import { fill, h, problem } from "../dom.js";
import { Pace } from "../part/pace.js";
import { badges, causes, notice, progressBar, spending } from "../part/status.js";
import { address, remember } from "../route.js";
import { count, moment } from "../words.js";

const PAGE = 50;

/** @param {import("../route.js").Visit} visit */
export async function campaignsPage({ query, signal, operator }) {
  /** @type {any[]} */
  let campaigns = await json("/campaigns", { signal });
  let shown = PAGE;
  /** @type {Map<string, Line>} */
  const lines = new Map();
  const list = h("ul", { class: "campaigns" });
  const trouble = h("div");
  const search = h("input", { type: "search", placeholder: "Name, study, model or state", "aria-label": "Search", value: query.get("q"), oninput: () => (remember("q", search.value), draw()) });
  const more = h("button", { onclick: () => ((shown += PAGE), draw()) }, "Show more");
  const none = h("p", { class: "panel empty" });

  function draw() {
    const words = search.value.toLowerCase().split(/\s+/);
    const found = campaigns.filter(({ id, name, study, state, models }) =>
      words.every((word) => [id, name, study, state, ...models].join(" ").toLowerCase().includes(word)),
    );
    const elements = found.slice(0, shown).map((status) => {
      const line = lines.get(status.id) ?? new Line(status);
      lines.set(status.id, line);
      return line.show(status);
    });
    // Moving a line would drop the keyboard's focus.
    if (elements.length !== list.children.length || elements.some((line, at) => line !== list.children[at])) {
      fill(list, elements);
    }
    more.hidden = found.length <= shown;
    list.hidden = found.length === 0;
    none.hidden = found.length > 0;
    none.textContent = campaigns.length
      ? "No campaign matches."
      : "No campaigns yet. The examples run with no key and at no cost.";
  }

  async function refresh() {
    try {
      campaigns = await json("/campaigns", { signal });
      fill(trouble);
      draw();
    } catch (error) {
      fill(trouble, problem(error));
    }
  }

  draw();
  poll(signal, () => (campaigns.some((status) => status.state === "running") ? 1000 : 4000), refresh);
  const start = operator && h("a", { class: "button primary", href: "#/new" }, "New campaign");
  return [h("div", { class: "title" }, h("h1", {}, "Campaigns"), h("div", { class: "actions" }, search, start)), trouble, list, none, more];
}

class Line {
  #pace = new Pace();
  #badges = h("span");
  #progress = h("div");
  #spending = h("div");
  #reason = h("p", { class: "notice" });
  #element;

  /** @param {any} status */
  constructor({ id, name, study, models, createdAt }) {
    this.#element = h(
      "li",
      {},
      h(
        "div",
        {},
        h("div", { class: "name" }, h("a", { href: address(["campaigns", id]), dir: "auto" }, name), this.#badges),
        h("small", {}, `${study} · ${models.join(", ")} · ${moment(createdAt)}`),
      ),
      this.#progress,
      this.#spending,
      this.#reason,
    );
  }

  /** @param {any} status */
  show(status) {
    const { done, failed, total, skipped = 0 } = status.trials;
    const { amount, caps } = spending(status);
    const pace = this.#pace.of(status);
    fill(this.#badges, badges(status));
    fill(
      this.#progress,
      h("span", {}, `${count(done + failed + skipped)} of ${count(total)} trials`),
      progressBar(status),
      h("small", {}, [pace && `${pace.rate}, ${pace.left}`, causes(status)].filter(Boolean).join(" · ")),
    );
    fill(this.#spending, h("span", {}, amount), caps);
    const parts = notice(status);
    fill(this.#reason, parts).hidden = parts.length === 0;
    return this.#element;
  }
}
