/** @typedef {import("../api.js").Mistake} Mistake */

/** The server words its advice for the command. Each flag is a field of the same name here, and each command a page. */
const FOR_A_PAGE = /** @type {[RegExp, (...found: string[]) => string][]} */ ([
  [/(?<!the command )`affectlab materials fetch ([\w-]+)`/g, (command) => `the command ${command}`],
  [/`affectlab resume [^`]*--budget[^`]*`/g, () => "“Resume” with a higher cap"],
  [/`affectlab (resume|pause|cancel|delete)\b[^`]*`/g, (_, verb) => `“${verb[0].toUpperCase()}${verb.slice(1)}”`],
  [/`affectlab (?:list|watch|status)\b[^`]*`/g, () => "the page Campaigns"],
  [/`affectlab (?:report|export) (?!--format jsonl)[^`]*`/g, () => "the tab Downloads"],
  [/`affectlab init (paraphrase)`/g, (_, kind) => `the example ${kind}`],
  [/`affectlab materials (?:import|list)[^`]*`/g, () => "the Materials page"],
  [/`affectlab import[^`]*`/g, () => "the page Import answers"],
  [/`affectlab init instrument`/g, () => "an instrument on the Materials page"],
  [/`affectlab export --format jsonl`/g, () => "the download JSON Lines"],
  [/(?<![\w-])--as\b/g, () => "“Kind”"],
  [/(?<![\w-])(?<!`affectlab [^`]*)--([a-z])([a-z-]*[a-z])/g, (_, first, rest) => `“${first.toUpperCase()}${rest.replaceAll("-", " ")}”`],
]);

/** @type {(text: string) => string} */
export const forPage = (text) => FOR_A_PAGE.reduce((worded, [pattern, words]) => worded.replace(pattern, words), text);

/** The user's own value stays as it is. @type {(mistake: Mistake) => Mistake} */
export const mistakeForPage = (mistake) => ({
  ...mistake,
  field: mistake.field.startsWith("--") ? forPage(mistake.field) : mistake.field,
  message: forPage(mistake.message),
});

/** @type {(mistake: Mistake) => string} */
export const describe = ({ field, value, message, nearest, line }) =>
  `${line == null || field.endsWith(`, line ${line}`) ? "" : `line ${line}: `}${field}${value == null ? "" : ` = ${value}`}: ${message}` +
  (nearest == null ? "" : ` (nearest valid: ${nearest})`);
