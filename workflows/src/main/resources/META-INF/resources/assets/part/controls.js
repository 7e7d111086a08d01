import { Problem, campaignPath, json, request } from "../api.js";
import { attempt, field, form, h } from "../dom.js";
import { go } from "../route.js";
import { capsOf } from "../words.js";

/**
 * An operator's buttons for a campaign in its present state.
 *
 * @param {() => any} latest its status
 * @param {(status: any) => void} changed
 * @param {Element} outlet for errors
 * @param {() => void} gone called if someone else has deleted it
 */
export function controls(latest, changed, outlet, gone) {
  const { id, name, state, troubles } = latest();
  /** @type {(verb: string, body?: string) => Promise<void>} */
  const steer = async (verb, body) => changed(await json(campaignPath(id, verb), { method: "POST", body }));
  /** @type {(text: string, tone: string, action: () => any, id?: string) => HTMLElement} */
  const button = (text, tone, action, id) => {
    const element = h("button", { id, class: tone, onclick: () => attempt(element, outlet, action) }, text);
    return element;
  };

  function resume() {
    const { budget, spent } = latest();
    const caps = capsOf(budget).map((cap) =>
      field(
        cap.title,
        h("input", { name: cap.key, type: "number", min: 0, step: cap.key === "usd" ? "any" : 1, required: true, value: budget[cap.key] }),
        spent && `Spent so far: ${cap.show(cap.spent(spent))}`,
      ),
    );
    if (caps.length === 0) return steer("resume");
    ask("Resume", "Caps are totals for the whole campaign. Raise one that has been reached, or the campaign pauses again at once.", (values) => steer("resume", JSON.stringify({ budget: values })), caps);
  }

  const cancel = () =>
    ask("Cancel campaign", `“${name}” stops for good. The answers so far are kept.`, () => steer("cancel"));
  const remove = () =>
    ask("Delete campaign", `The trials, transcripts and report of “${name}” are deleted. This cannot be undone.`, async () => {
      await request(campaignPath(id), { method: "DELETE" }).then(
        () => go([]),
        (error) => (error instanceof Problem && error.status === 404 ? gone() : Promise.reject(error)),
      );
    });

  if (state === "running") return [button("Pause", "", () => steer("pause"), "steer"), button("Cancel…", "danger", cancel)];
  if (state === "paused") return [button("Resume", "primary", resume, "steer"), button("Cancel…", "danger", cancel)];
  const lost = troubles?.some((/** @type {any} */ trouble) => trouble.kind === "lost");
  return [lost && button("Rebuild", "primary", resume, "steer"), button("Delete…", "danger", remove)];
}

/** @type {(verb: string, text: string, action: (values: any) => Promise<unknown>, fields?: HTMLElement[]) => void} */
function ask(verb, text, action, fields = []) {
  const question = form(verb, (values) => action(values).then(() => dialog.close()), h("p", {}, text), fields);
  const back = h("button", { type: "button", autofocus: fields.length === 0, onclick: () => dialog.close() }, "Go back");
  question.querySelector(".actions")?.append(back);
  const dialog = h("dialog", { "aria-label": verb, onclose: () => dialog.remove() }, h("h2", {}, verb), question);
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
}
