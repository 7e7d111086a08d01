import { Problem, campaignPath, json, poll } from "../api.js";
import { fill, h, problem } from "../dom.js";
import { viewIn } from "../part/analysis.js";
import { controls } from "../part/controls.js";
import { Pace } from "../part/pace.js";
import { badges, notice, tiles } from "../part/status.js";
import { address, here } from "../route.js";
import { capital, moment } from "../words.js";
import { compareTab } from "./compare.js";
import { downloadsTab } from "./downloads.js";
import { peopleTab } from "./people.js";
import { reportTab } from "./report.js";
import { trialsTab } from "./trials.js";

/** @type {Record<string, (visit: import("../route.js").Visit, status: any) => any>} */
const TABS = { report: reportTab, trials: trialsTab, compare: compareTab, people: peopleTab, downloads: downloadsTab };

/** @type {(status: any) => number} */
const finished = ({ trials }) => trials.done + trials.failed + (trials.skipped ?? 0);

/** @param {import("../route.js").Visit} visit */
export async function campaignPage(visit) {
  const [, id, tab = "report"] = visit.path;
  const { signal } = visit;
  if (!Object.hasOwn(TABS, tab)) throw new Error("There is no such page.");
  let status = await json(campaignPath(id), { signal });
  const pace = new Pace();
  const marks = h("span", { role: "status" });
  const actions = h("div", { class: "actions" });
  const figures = h("div", { class: "tiles" });
  const reason = h("p", { class: "notice" });
  const refusal = h("div");
  const outage = h("div");
  const content = h("div", {}, h("p", { class: "waiting tab", role: "status" }, "Loading…"));
  const page = h("div");
  const deleted = new AbortController();
  let changes = 0;
  let drawings = 0;

  function drawState() {
    const hadFocus = actions.contains(document.activeElement);
    fill(marks, badges(status));
    fill(actions, visit.operator && controls(() => status, (next) => (changes++, update(next)), refusal, gone));
    if (hadFocus) document.getElementById("steer")?.focus();
  }

  function drawFigures() {
    fill(figures, tiles(status, pace.of(status)));
    const { step, doneBytes, totalBytes } = status.preparing ?? {};
    const parts = notice(status, totalBytes ? `${step}: ${Math.floor((100 * doneBytes) / totalBytes)}%` : step);
    fill(reason, parts).hidden = parts.length === 0;
  }

  async function drawTab() {
    const drawing = ++drawings;
    const drawn = await (async () => TABS[tab]({ ...visit, query: tab === "report" ? here().query : visit.query }, status))().catch(problem);
    if (drawing === drawings) fill(content, drawn);
  }

  function gone() {
    deleted.abort();
    document.querySelector("dialog")?.close();
    fill(page, h("h1", { dir: "auto" }, status.name), h("p", { class: "notice", role: "alert" }, "This campaign has been deleted."));
  }

  /** @param {any} next */
  function update(next) {
    // What is left of its trials would look like a loss.
    content.hidden = figures.hidden = Boolean(next.reason?.startsWith("Being deleted"));
    const moved = next.state !== status.state || !next.troubles !== !status.troubles;
    // Calls that were in flight at a pause or a cancellation still land.
    const grew = finished(next) !== finished(status);
    status = next;
    drawFigures();
    if (moved) drawState();
    if ((moved || grew) && tab === "report" && status.state !== "running") drawTab();
  }

  async function refresh() {
    try {
      // An answer that was on its way during a click would undo what the click shows.
      const before = changes;
      const next = await json(campaignPath(id), { signal });
      if (before === changes) update(next);
      fill(outage);
    } catch (error) {
      if (error instanceof Problem && error.status === 404) gone();
      else fill(outage, problem(error));
    }
  }

  drawState();
  drawFigures();
  const open = AbortSignal.any([signal, deleted.signal]);
  poll(open, () => (status.state === "completed" ? 5000 : 1000), refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal: open });
  // A quick tab appears with its page, so that nothing jumps; a slow one must not hold back the buttons.
  await Promise.race([drawTab(), new Promise((resolve) => setTimeout(resolve, 1500))]);
  const links = Object.keys(TABS).map((name) => {
    const link = h("a", { id: `tab-${name}`, "aria-current": name === tab && "page" }, capital(name));
    // The test in view can change without a new drawing. The trials' query is their filter, and takes no view.
    const aim = () => (link.href = address(["campaigns", id, name], name === "trials" || tab === "trials" ? {} : viewIn(here().query)));
    aim();
    page.addEventListener("change", aim);
    return link;
  });
  return fill(
    page,
    h("div", { class: "title" }, h("div", { class: "name" }, h("h1", { dir: "auto" }, status.name), marks), actions),
    h("p", { class: "soft subtitle" }, `${status.study} · ${status.models.join(", ")} · ${moment(status.createdAt)} · `, h("code", {}, id)),
    refusal,
    outage,
    reason,
    figures,
    h("nav", { class: "tabs", "aria-label": "Campaign" }, links),
    content,
  );
}
