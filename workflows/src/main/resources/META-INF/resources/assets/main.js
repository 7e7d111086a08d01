import { Problem, SIGNED_OUT, json, useToken } from "./api.js";
import { badge, fill, h, problem } from "./dom.js";
import { campaignPage } from "./page/campaign.js";
import { campaignsPage } from "./page/campaigns.js";
import { importPage } from "./page/import.js";
import { materialsPage } from "./page/materials.js";
import { newCampaignPage } from "./page/new-campaign.js";
import { signInPage } from "./page/sign-in.js";
import { here } from "./route.js";

const PAGES = [
  { name: "", title: "Campaigns", draw: campaignsPage },
  { name: "new", title: "New campaign", draw: newCampaignPage, changes: true },
  { name: "materials", title: "Materials", draw: materialsPage },
  { name: "import", title: "Import answers", draw: importPage, changes: true },
];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const menu = /** @type {HTMLElement} */ (document.querySelector("#menu"));
/** @type {{role: string, tokens: boolean} | null} */
let session = null;
let leaving = new AbortController();

async function show() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  main.ariaBusy = "true";
  const page = await draw(signal).catch(failure);
  if (signal.aborted) return;
  // A filter redraws the page that it stands on, and keeps the focus and the place.
  const focused = document.activeElement?.id;
  fill(main, page);
  main.ariaBusy = null;
  document.title = `${main.querySelector("h1")?.textContent} · affectlab`;
  const again = focused && document.getElementById(focused);
  (again || main.querySelector("[autofocus]") || main).focus({ preventScroll: true });
  if (history.state?.top != null) returnTo(history.state.top, signal);
  else if (!again) scrollTo(0, 0);
}

/** A slow tab arrives after its page, so this waits until the page is long enough. @param {number} top @param {AbortSignal} signal */
function returnTo(top, signal) {
  const growth = new ResizeObserver(() => {
    if (document.documentElement.scrollHeight - innerHeight < top - 1) return;
    scrollTo(0, top);
    growth.disconnect();
  });
  growth.observe(main);
  signal.addEventListener("abort", () => growth.disconnect());
}

/** @param {AbortSignal} signal */
async function draw(signal) {
  session ??= await json("/session", { signal });
  const visit = { ...here(), signal, operator: session?.role === "operator" };
  const [name = "", id] = visit.path;
  const pages = PAGES.filter((page) => visit.operator || !page.changes);
  fill(
    menu,
    pages.map((page) => h("a", { href: `#/${page.name}`, "aria-current": page.name === name && "page" }, page.title)),
    session?.tokens && h("span", { class: "who" }, badge(session.role), h("button", { onclick: signOut }, "Sign out")),
  );
  if (name === "campaigns" && id) return campaignPage(visit);
  const page = pages.find((candidate) => candidate.name === name);
  if (!page) throw new Error("There is no such page, or it needs an operator’s token.");
  return page.draw(visit);
}

/** @param {unknown} error */
function failure(error) {
  if (error instanceof Problem && error.status === 401) {
    fill(menu);
    return signInPage(show);
  }
  return [h("h1", {}, "This page cannot be shown"), problem(error), h("button", { onclick: show }, "Try again")];
}

function signOut() {
  useToken(null);
  session = null;
  show();
}

history.scrollRestoration = "manual";
addEventListener("scrollend", () => main.ariaBusy || main.querySelector(".waiting.tab") || history.replaceState({ top: scrollY }, ""));
addEventListener("hashchange", show);
addEventListener(SIGNED_OUT, signOut);
show();
