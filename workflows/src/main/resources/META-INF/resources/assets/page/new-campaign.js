import { Problem, json } from "../api.js";
import { attempt, field, fill, h, problem, waiting } from "../dom.js";
import { Editor } from "../part/editor.js";
import { design, estimates } from "../part/plan.js";
import { go } from "../route.js";

const TYPING_PAUSE_MILLISECONDS = 700;
const YAML = { "Content-Type": "application/yaml" };

/** In the browser's storage: the editor's text, and the user's own that an example last replaced. */
const DRAFT = "affectlab.draft";
const REPLACED = "affectlab.replaced";
const OTHER_MODELS = "Run on other models";

/** @param {import("../route.js").Visit} visit */
export async function newCampaignPage({ signal }) {
  /** @type {[{name: string, text: string}[], any]} */
  const [examples, schema] = await Promise.all([json("/examples", { signal }), json("/schema", { signal })]);
  const editor = new Editor(schema, localStorage.getItem(DRAFT) ?? "", () => replan(TYPING_PAUSE_MILLISECONDS));
  const models = h("input", { id: "models", placeholder: "provider/model", autocomplete: "off", spellcheck: "false", oninput: () => replan(TYPING_PAUSE_MILLISECONDS) });
  const verdict = h("div", { role: "status" });
  const plan = h("div");
  let planning = new AbortController();

  /** The start button goes at once: it only ever starts the text that its plan was made of. @param {number} delay */
  function replan(delay) {
    localStorage.setItem(DRAFT, editor.text);
    planning.abort();
    planning = new AbortController();
    const current = AbortSignal.any([signal, planning.signal]);
    fill(plan);
    if (editor.text.trim() === "") {
      fill(verdict, h("p", { class: "soft" }, "Choose an example or paste a file. Its cost and prompts appear here before any call is made."));
    } else {
      fill(verdict, waiting("Checking the file…"));
      setTimeout(() => current.aborted || check(current), delay);
    }
  }

  /** @param {AbortSignal} current */
  async function check(current) {
    const query = models.value.split(/[\s,]+/).filter(Boolean).map((model) => ["model", model]);
    const file = { method: "POST", body: editor.text, headers: YAML, query };
    try {
      const planned = await json("/campaigns/plan", { ...file, signal: current });
      editor.mark([]);
      fill(verdict);
      fill(plan, estimates(planned), planned.models.some((/** @type {any} */ share) => share.unavailable) ? notYet(() => replan(0)) : startButton(file), design(planned));
    } catch (error) {
      if (current.aborted) return;
      const again = h("button", { onclick: () => replan(0) }, "Try again");
      const blamed = (/** @type {import("../api.js").Mistake} */ it) => (query.length && it.field === "models" ? { ...it, field: OTHER_MODELS } : it);
      fill(verdict, error instanceof Problem && error.mistakes.length ? editor.mark(error.mistakes.map(blamed)) : [problem(error), again]);
    }
  }

  /** @type {(title: string, papers: boolean) => HTMLElement} */
  const group = (title, papers) =>
    h("optgroup", { label: title }, examples.filter(({ name }) => name.startsWith("papers/") === papers).map(({ name }) => h("option", {}, name)));
  const choice = h(
    "select",
    { id: "example" },
    h("option", { value: "" }, "Choose…"),
    group("With no key", false),
    group("Replications, with the authors’ materials", true),
  );

  /** @param {string} text */
  function replaceWith(text) {
    if (editor.text.trim() !== "" && !examples.some((example) => example.text === editor.text)) localStorage.setItem(REPLACED, editor.text);
    models.value = "";
    editor.text = text;
    restore.hidden = [null, text].includes(localStorage.getItem(REPLACED));
    replan(0);
  }

  const restore = h(
    "button",
    { class: "link", hidden: [null, editor.text].includes(localStorage.getItem(REPLACED)), onclick: () => ((choice.value = ""), replaceWith(localStorage.getItem(REPLACED) ?? "")) },
    "Bring back my earlier text",
  );
  choice.addEventListener("change", () => choice.value && replaceWith(examples.find(({ name }) => name === choice.value)?.text ?? ""));
  replan(0);
  return [
    h("div", { class: "title" }, h("h1", {}, "New campaign")),
    h(
      "div",
      { class: "halves" },
      h(
        "section",
        {},
        h("div", { class: "filters" }, field("Start from an example", choice), field(`${OTHER_MODELS} (optional)`, models), restore),
        editor.element,
        h("small", {}, "Ctrl-Space suggests settings and values. This browser keeps your text."),
      ),
      h("section", { class: "panel plan" }, h("h2", {}, "Plan"), verdict, plan),
    ),
  ];
}

/** @type {(again: () => void) => HTMLElement} */
const notYet = (again) => h("div", { class: "actions" }, h("b", {}, "It cannot start until every model can be called."), h("button", { onclick: again }, "Check again"));

/** @param {import("../api.js").Options} file */
function startButton(file) {
  // One key for each plan, so that a click after a lost answer does not buy a second campaign.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const outlet = h("div");
  async function start() {
    const { id } = await json("/campaigns", { ...file, headers: { ...YAML, "Idempotency-Key": key } });
    go(["campaigns", id]);
  }
  const button = h("button", { class: "primary", onclick: () => attempt(button, outlet, start) }, "Start campaign");
  return [h("div", { class: "actions" }, button), outlet];
}
