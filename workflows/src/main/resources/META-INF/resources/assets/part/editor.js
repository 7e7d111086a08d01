/* global CodeMirror */
import { fill, h, worded } from "../dom.js";
import { complete } from "./completion.js";

/** @typedef {import("../api.js").Mistake} Mistake */

/** A campaign file's editor, which marks the places that the server names. */
export class Editor {
  element = h("div", { class: "editor" });
  #editor;
  /** @type {(() => void)[]} */
  #unmark = [];

  /** @param {any} schema @param {string} text @param {() => void} edited */
  constructor(schema, text, edited) {
    this.#editor = CodeMirror(this.element, {
      value: text,
      mode: "yaml",
      lineNumbers: true,
      lineWrapping: true,
      viewportMargin: Infinity,
      inputStyle: "contenteditable",
      screenReaderLabel: "Campaign file",
      // Tab must leave the editor, and Enter must not change the indent of what is typed in from a page.
      extraKeys: { Tab: false, "Shift-Tab": false, Enter: () => this.#editor.replaceSelection("\n"), "Ctrl-Space": "autocomplete" },
      hintOptions: { hint: () => this.#suggest(schema), completeSingle: false },
    });
    this.#editor.getInputField().id = "campaign-file";
    this.#editor.on("change", () => {
      this.mark([]);
      edited();
    });
    // It cannot measure its lines before it is on the page.
    new ResizeObserver(() => this.#editor.refresh()).observe(this.element);
  }

  get text() {
    return this.#editor.getValue();
  }

  /** Undo brings the earlier text back. */
  set text(text) {
    this.#editor.setValue(text);
  }

  /** Returns a list of the mistakes, each of which leads to its place. @param {Mistake[]} mistakes */
  mark(mistakes) {
    this.#unmark.splice(0).forEach((unmark) => unmark());
    this.#editor.getInputField().ariaInvalid = mistakes.length ? "true" : null;
    const items = mistakes.map(({ field, value, message, nearest, line, column }) =>
      h(
        "li",
        {},
        line != null && [this.#point(line, column), " "],
        h("code", {}, value == null ? field : `${field} = ${value}`),
        " ",
        worded(message),
        nearest && [" Nearest valid: ", h("code", {}, nearest)],
      ),
    );
    return fill(h("ul", { class: "notice bad mistakes" }), items);
  }

  /** @param {number} line @param {number | undefined} column */
  #point(line, column) {
    // The parser may name the line after the last.
    const from = this.#editor.clipPos({ line: line - 1, ch: (column ?? 1) - 1 });
    const to = this.#editor.clipPos({ line: from.line, ch: Infinity });
    const row = this.#editor.addLineClass(from.line, "wrap", "wrong");
    const text = this.#editor.markText(from, to, { className: "from-here" });
    this.#unmark.push(() => (this.#editor.removeLineClass(row, "wrap", "wrong"), text.clear()));
    const onclick = () => (this.#editor.focus(), this.#editor.setSelection(from, to));
    return h("button", { class: "link", onclick }, `Line ${from.line + 1}`, column != null && `, column ${column}`);
  }

  /** @param {any} schema */
  #suggest(schema) {
    const to = this.#editor.getCursor();
    const lines = this.text.split("\n");
    const kind = /^ +kind: *([\w-]+)/m.exec(this.text)?.[1];
    const { word, suggestions } = complete(schema, lines.slice(0, to.line), lines[to.line].slice(0, to.ch), kind);
    return { list: suggestions, from: { line: to.line, ch: to.ch - word.length }, to };
  }
}
