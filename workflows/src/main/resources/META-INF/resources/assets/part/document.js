import { request, save } from "../api.js";
import { h } from "../dom.js";

const style = new CSSStyleSheet();
document.adoptedStyleSheets = [style];

/**
 * The server's HTML report or comparison, as part of this page. The server has escaped its text, and the page's
 * Content-Security-Policy would run no script in it.
 *
 * @param {string} path
 * @param {Record<string, string> | string[][]} query
 * @param {AbortSignal} signal
 */
export async function serverDocument(path, query, signal) {
  const page = await (await request(path, { query: [...new URLSearchParams(query), ["format", "html"]], signal })).text();
  // Parsing the whole page would have the policy refuse its style element.
  style.replaceSync(page.slice(page.indexOf("<style>") + "<style>".length, page.indexOf("</style>")));
  const template = h("template");
  template.innerHTML = page.slice(page.indexOf("<article"), page.lastIndexOf("</body>"));
  const article = /** @type {HTMLElement} */ (document.adoptNode(template.content.children[0]));
  article.querySelector("h1")?.remove();
  article.addEventListener("click", followContents);
  article.addEventListener("keydown", moveBetweenCells);
  article.querySelectorAll("figure").forEach(offerFile);
  return article;
}

/** The address's fragment belongs to the router. @param {MouseEvent} event */
function followContents(event) {
  const link = /** @type {Element} */ (event.target).closest("aside a");
  if (!link) return;
  event.preventDefault();
  const heading = document.querySelector(link.getAttribute("href") ?? "");
  heading?.scrollIntoView();
  /** @type {HTMLElement | null} */ (heading)?.focus({ preventScroll: true });
}

/** @type {Record<string, number[]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {KeyboardEvent} event */
function moveBetweenCells(event) {
  const cell = /** @type {HTMLTableCellElement | null} */ (/** @type {Element} */ (event.target).closest(".grid td"));
  const step = STEPS[event.key];
  if (!cell || !step || event.altKey || event.metaKey) return;
  const rows = /** @type {HTMLTableElement} */ (cell.closest("table")).rows;
  let row = /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex + step[0];
  for (let column = cell.cellIndex + step[1]; rows[row]?.cells[column]; row += step[0], column += step[1]) {
    const button = rows[row].cells[column].querySelector("button");
    if (button) {
      event.preventDefault();
      return button.focus();
    }
  }
}

/** @param {HTMLElement} figure */
function offerFile(figure) {
  const svg = figure.querySelector("svg");
  if (!svg) return;
  const onclick = () => save(`${figure.id}.svg`, new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }));
  figure.querySelector("figcaption")?.append(" ", h("button", { class: "link", onclick }, "Download SVG"));
}
