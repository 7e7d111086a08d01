import { json } from "../api.js";
import { field, h } from "../dom.js";

/** @type {(hint: string) => HTMLElement} */
export const fileField = (hint) => field("File", h("input", { name: "file", type: "file", required: true }), hint);

/** @type {(title: string, name: string, hint: string) => HTMLElement} */
export const optionField = (title, name, hint) => field(title, h("input", { name, spellcheck: "false" }), hint);

/** A browser refuses to send a file that has changed since it was chosen, and says only that the request failed. @param {File} file */
export async function readable(file) {
  await file.slice(0, 1).arrayBuffer().catch(() => {
    // Choosing the same file again is no change to a field that still holds it.
    [...document.querySelectorAll("input")].filter((input) => input.files?.[0]?.name === file.name).forEach((input) => (input.value = ""));
    throw new Error(`${file.name} has changed since you chose it. Choose it again.`);
  });
  return file;
}

/** @type {(path: string, values: Record<string, any>) => Promise<any>} the values of a form with a {@link fileField} */
export async function upload(path, { file, labelsFile, ...options }) {
  const labels = labelsFile?.name ? [await readable(labelsFile)] : [];
  return json(path, {
    method: "POST",
    body: new Blob([await readable(file), ...labels]),
    headers: { "Content-Type": "application/octet-stream" },
    query: { file: file.name, ...options, ...(labels.length > 0 && { labelsFile: labelsFile.name, labelsBytes: labelsFile.size }) },
  });
}
