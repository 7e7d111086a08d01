import { forPage } from "./part/wording.js";

/** @typedef {Node | string | number | false | null | undefined | any[]} Child */

/** What the other formats escape too: controls but tabs and line ends, and overrides of writing direction. */
const ACTIVE = /(?![\t\n\r])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * An element. A string child is always text, so what a user or a model wrote is never parsed as markup.
 *
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, any>} attributes a function is a listener, as in `onclick`; false and null are left out
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  return fill(element, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children replace those that it has
 */
export function fill(element, ...children) {
  const present = /** @type {any[]} */ (children).flat(9).filter((child) => child !== false && child != null);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : visible(String(child)))));
  return element;
}

/** @param {string} text */
function visible(text) {
  return text.replace(ACTIVE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export const field = (label, control, hint) =>
  h("label", { class: "field" }, h("span", {}, label), control, hint && h("small", {}, hint));

/** @type {(attributes: object, options: string[][], chosen?: string | null) => HTMLSelectElement} value, then label */
export const select = (attributes, options, chosen) =>
  h("select", attributes, options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));

/** @type {(text: Child, tone?: string) => HTMLElement} */
export const badge = (text, tone = "") => h("span", { class: `badge ${tone}` }, text);

/** @type {(label: string, value: Child, ...more: Child[]) => HTMLElement} */
export const tile = (label, value, ...more) =>
  h("div", { class: "tile" }, h("span", {}, label), h("strong", {}, value), more);

/** @type {(entries: Child[][]) => HTMLElement} each a name and a value */
export const facts = (entries) =>
  h("dl", { class: "facts" }, entries.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))));

/** @type {(titles: string[], rows: Child[][]) => HTMLElement} */
export const table = (titles, rows) =>
  h(
    "div",
    { class: "sheet", tabindex: 0 },
    h(
      "table",
      {},
      h("thead", {}, h("tr", {}, titles.map((title) => h("th", { scope: "col" }, title)))),
      h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell))))),
    ),
  );

/** @type {(text: string) => HTMLElement} */
export const waiting = (text) => h("p", { class: "waiting", role: "status" }, text);

/** A server's message, in the page's words and with its backticks as code. @type {(text: string) => Child[]} */
export const worded = (text) => coded(forPage(text));

/** @type {(text: string) => Child[]} */
const coded = (text) => text.split(/`([^`\n]+)`/).map((part, at) => (at % 2 ? h("code", {}, part) : part));

/** @type {(error: any) => HTMLElement} */
export const problem = (error) => h("p", { class: "notice bad", role: "alert" }, error.mistakes?.length ? coded(error.message) : worded(error.message));

/**
 * Runs what a button stands for, once at a time, and shows in `outlet` why it failed.
 *
 * @param {HTMLButtonElement} button
 * @param {Element} outlet
 * @param {() => Promise<unknown>} action
 */
export async function attempt(button, outlet, action) {
  // Not `disabled`, which would drop the keyboard's focus.
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  fill(outlet);
  try {
    await action();
  } catch (error) {
    fill(outlet, problem(error));
  } finally {
    button.ariaDisabled = null;
  }
}

/**
 * A form that ends in its submit button and its errors.
 *
 * @param {string} verb
 * @param {(values: Record<string, any>) => Promise<unknown>} action gets the fields that are filled in
 * @param {Child[]} children
 */
export function form(verb, action, ...children) {
  const button = h("button", { class: "primary" }, verb);
  const outlet = h("div");
  const element = h("form", {}, children, h("div", { class: "actions" }, button), outlet);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = Object.fromEntries([...new FormData(element)].filter(([, value]) => value !== ""));
    attempt(button, outlet, async () => {
      const progress = h("progress", { "aria-label": `${verb}: under way` });
      button.after(progress);
      await action(values).finally(() => progress.remove());
    });
  });
  return element;
}
