/** What a campaign file's JSON Schema allows at a place in block-style YAML. */

/** @typedef {{text: string, displayText: string}} Suggestion */

const FIELD = /^([ -]*)([\w-]+):/;

/**
 * @param {any} schema
 * @param {string[]} above the lines before the cursor's
 * @param {string} typed the cursor's line, up to the cursor
 * @param {string | undefined} kind of the study
 * @returns {{word: string, suggestions: Suggestion[]}} each takes the place of `word`
 */
export function complete(schema, above, typed, kind) {
  const word = /[\w./@-]*$/.exec(typed)?.[0] ?? "";
  const field = FIELD.exec(typed);
  const path = parents(above, /^[ -]*/.exec(typed)?.[0].length ?? 0);
  /** @type {(node: any) => any[]} a schema and all that it leads to, with a list's elements */
  const forms = (node) => {
    if (typeof node !== "object" || node === null) return [];
    const target = node.$ref && schema.definitions[node.$ref.split("/").pop()];
    const branch = node.if?.properties?.kind?.const === kind ? node.then : null;
    return [node, ...[target, branch, node.items, ...(node.anyOf ?? []), ...(node.oneOf ?? []), ...(node.allOf ?? [])].flatMap(forms)];
  };
  const here = [...path, ...(field ? [field[2]] : [])].reduce(
    (nodes, name) => nodes.flatMap((node) => forms(node.properties?.[name] ?? node.additionalProperties)),
    forms(schema),
  );
  const all = field
    ? here.flatMap(values).map((text) => ({ text, displayText: text }))
    : here.flatMap((node) => Object.entries(node.properties ?? {})).map(([name, node]) => {
        const about = forms(node).find((form) => form.description)?.description;
        return { text: `${name}: `, displayText: about ? `${name}  ${about}` : name };
      });
  const distinct = [...new Map(all.map((it) => [it.text, it])).values()];
  return { word, suggestions: distinct.filter(({ text }) => text.toLowerCase().startsWith(word.toLowerCase())) };
}

/** @type {(node: any) => string[]} */
const values = (node) =>
  [node.const, ...(node.enum ?? []), ...(node.examples ?? []), ...(node.type === "boolean" ? [true, false] : [])]
    .filter((value) => value !== undefined)
    .map(String);

/** The fields that hold a line of this indent, the outermost first. @param {string[]} above @param {number} indent */
function parents(above, indent) {
  const path = [];
  for (const line of above.toReversed()) {
    const field = FIELD.exec(line);
    if (field && field[1].length < indent) {
      path.unshift(field[2]);
      indent = field[1].length;
    }
  }
  return path;
}
