import { json, request, save } from "../api.js";
import { attempt, badge, fill, h, worded } from "../dom.js";
import { intakePanel, reference } from "../part/intake.js";
import { remember } from "../route.js";
import { capital, moment } from "../words.js";

/** @param {import("../route.js").Visit} visit */
export async function materialsPage({ query, signal, operator }) {
  const load = () => json("/materials", { signal, query: { all: true } });
  /** @type {any[]} */
  let materials = await load();
  const list = h("div");
  const stage = h("div", { role: "status" });
  const search = h("input", { type: "search", placeholder: "Name, kind or source", "aria-label": "Search", value: query.get("q"), oninput: () => (remember("q", search.value), draw()) });
  const retired = h("input", { type: "checkbox", onchange: draw });

  function draw() {
    const wanted = search.value.toLowerCase();
    const found = materials
      .filter((material) => retired.checked || !material.retired)
      .filter((material) => Object.values(material).join(" ").toLowerCase().includes(wanted));
    const kinds = [...new Set(found.map(({ kind }) => kind))].map((kind) => [
      h("h2", {}, capital(kind)),
      h("ul", { class: "materials" }, found.filter((material) => material.kind === kind).map(entry)),
    ]);
    fill(list, kinds.length ? kinds : h("p", { class: "panel empty" }, "No material matches."));
  }

  async function refresh() {
    materials = await load();
    draw();
  }

  /** @param {any} material */
  function entry(material) {
    const { kind, name, origin, importedAt } = material;
    const query = { name: reference(material), as: kind };
    const outlet = h("div");
    /** @type {(title: string, action: () => Promise<unknown>) => HTMLElement} */
    const act = (title, action) => {
      const button = h("button", { "aria-label": `${title} ${query.name}`, onclick: () => attempt(button, outlet, action) }, title);
      return button;
    };
    const retire = async () => {
      await json("/materials/retire", { method: "POST", query });
      fill(stage, h("p", { class: "notice good" }, `Retired ${query.name}. Campaigns that pinned it keep it.`));
      await refresh();
    };
    const standing = material.retired ? badge("retired") : material.current ? origin === "imported" && badge("current", "completed") : badge("not current");
    return h(
      "li",
      {},
      h("div", { class: "name" }, h("b", {}, name), badge(origin, origin), standing, h("code", {}, query.name)),
      h("p", {}, material.summary),
      [material.notice, material.caveat].map((note) => note && h("small", { class: "caveat" }, worded(note))),
      material.citation && h("small", {}, material.citation),
      h(
        "div",
        { class: "actions" },
        act("Export", () => keep(query)),
        operator && origin === "imported" && !material.retired && act("Retire", retire),
        importedAt && h("small", {}, `Imported ${moment(importedAt)}`),
      ),
      outlet,
    );
  }

  draw();
  const panel = operator && intakePanel(await json("/materials/kinds", { signal }), stage, refresh);
  return [
    h("div", { class: "title" }, h("h1", {}, "Materials"), h("label", {}, retired, " Show retired"), search),
    h("p", { class: "soft subtitle" }, "Instruments, situations, datasets, prompt packs and human figures. A campaign file names them."),
    h("div", { class: operator && "beside" }, panel, h("div", {}, stage, list)),
  ];
}

/** @param {{name: string, as: string}} query */
async function keep(query) {
  const response = await request("/materials/export", { query });
  save(response.headers.get("Content-Disposition")?.split('"')[1] ?? query.name, await response.blob());
}
