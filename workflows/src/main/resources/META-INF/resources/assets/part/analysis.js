import { only } from "../route.js";

/** The α and correction in view; nothing for the planned analysis. @type {(query: URLSearchParams) => Record<string, string>} */
export const analysisIn = (query) => only(query, ["alpha", "correction"]);

/** The same with the test in view, which goes from tab to tab. @type {(query: URLSearchParams) => Record<string, string>} */
export const viewIn = (query) => only(query, ["alpha", "correction", "test"]);

/** @type {(analysis: Record<string, string>) => string} */
export const inWords = (analysis) => Object.entries(analysis).map((entry) => entry.join(" ")).join(", ");

/** What a file's name gains, so that it never takes the place of another's. @type {(choices: Record<string, string>) => string} */
export const inName = (choices) => Object.entries(choices).map((entry) => `-${entry.join("-")}`).join("").replace(/[^\w.-]+/g, "_");
