import { badge, h, tile, worded } from "../dom.js";
import { CAPS, capsOf, count, counted, dollars, duration } from "../words.js";

/** @type {(status: any) => HTMLElement} */
export const badges = ({ state, simulated, troubles }) =>
  h(
    "span",
    { class: "badges" },
    troubles ? badge(`${state}, in trouble`, "state troubled") : badge(state, `state ${state}`),
    simulated && badge("SIMULATED", "simulated"),
  );

/** A status's troubles, then its reason or else `other`. @type {(status: any, other?: string) => any[]} */
export const notice = ({ troubles = [], reason }, other) =>
  [...troubles.map((/** @type {any} */ trouble) => trouble.message), reason ?? other]
    .filter(Boolean)
    .flatMap((text, line) => [line ? "\n" : "", worded(text)]);

/** @type {(sent: {calls: number, mostUsd?: number}) => HTMLElement} */
const unconfirmed = ({ calls, mostUsd }) =>
  h("small", {}, `${counted(calls, "more call")} timed out or broke off, and may have been billed${mostUsd == null ? "" : ` (at most ${dollars(mostUsd)})`}`);

/** @type {(batch: any) => HTMLElement} */
const batch = ({ model, state, calls, createdAt }) =>
  h("small", {}, `A batch of ${counted(calls, "call")} at ${model}: ${state}, ${duration(Math.max(0, Date.now() - Date.parse(createdAt)) / 1000)} old`);

/** @type {(status: any) => string} */
export const causes = ({ trials }) =>
  Object.entries(trials.causes).map(([cause, n]) => `${count(n)} ${cause}`).join(", ");

/** @type {(label: string, ...parts: [string, number][]) => HTMLElement} each part a class and a share */
function meter(label, ...parts) {
  const spans = parts.map(([tone, share]) => {
    const span = h("span", { class: tone });
    span.style.width = `${Math.min(100, 100 * share)}%`;
    return span;
  });
  return h("div", { class: "meter", role: "img", "aria-label": label }, spans);
}

/** @type {(status: any) => HTMLElement} */
export const progressBar = ({ trials: { done, failed, total, skipped = 0 } }) =>
  meter(`${done} answered and ${failed} without an answer, of ${total}`, ["done", (done + skipped) / total], ["failed", failed / total]);

/** What was bought, and how much of each cap that is. @param {any} status */
export function spending({ spent, budget }) {
  if (!spent) return { amount: "Spending unknown", caps: [h("small", {}, "The gateway did not answer.")] };
  const caps = capsOf(budget).map((cap) => {
    const used = cap.spent(spent);
    const text = `${cap.key === "usd" ? dollars(used) : count(used)} of ${cap.show(budget[cap.key])}`;
    return [used != null && meter(text, ["spent", budget[cap.key] ? used / budget[cap.key] : 1]), h("small", {}, text)];
  });
  const bought = CAPS.slice(1).map((cap) => cap.show(cap.spent(spent))).reverse().join(", ");
  return {
    amount: spent.usd == null ? "No known price" : dollars(spent.usd),
    caps: [
      caps.length ? caps : h("small", {}, spent.calls ? `${bought}; no budget` : "No calls bought"),
      spent.unconfirmed && unconfirmed(spent.unconfirmed),
      spent.batches?.map(batch),
    ],
  };
}

/** @param {any} status @param {{rate: string, left: string} | null} pace */
export function tiles(status, pace) {
  const { done, failed, total, skipped = 0 } = status.trials;
  const { amount, caps } = spending(status);
  return [
    tile("Trials finished", `${count(done + failed + skipped)} of ${count(total)}`, progressBar(status), skipped > 0 && h("small", {}, `${count(skipped)} skipped by early stopping`)),
    tile("Without an answer", count(failed), h("small", {}, causes(status) || `${counted(done, "trial")} answered`)),
    status.endedAt
      ? tile("Start to end", duration((Date.parse(status.endedAt) - Date.parse(status.createdAt)) / 1000))
      : tile("Rate", pace?.rate ?? (status.state === "running" ? "Measuring…" : "Stopped"), h("small", {}, pace?.left)),
    tile("Spent", amount, caps),
  ];
}
