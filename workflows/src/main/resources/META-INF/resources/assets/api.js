import { describe, mistakeForPage } from "./part/wording.js";

/** @typedef {{field: string, value?: string, message: string, nearest?: string, line?: number, column?: number}} Mistake */
/** @typedef {{method?: string, query?: any, body?: BodyInit, headers?: Record<string, string>, signal?: AbortSignal}} Options */

const TOKEN = "affectlab.token";
export const SIGNED_OUT = "affectlab:signed-out";

/** The server's problem details. */
export class Problem extends Error {
  /** @param {number} status @param {string} detail @param {Mistake[]} mistakes */
  constructor(status, detail, mistakes = []) {
    super(detail);
    this.status = status;
    this.mistakes = mistakes;
  }
}

/** @param {string | null} token kept until the tab closes; null forgets it */
export function useToken(token) {
  if (token === null) sessionStorage.removeItem(TOKEN);
  else sessionStorage.setItem(TOKEN, token);
}

/** @param {string} path under /api/v1 @param {Options} options */
export async function request(path, { query, headers = {}, ...options } = {}) {
  const token = sessionStorage.getItem(TOKEN);
  const search = new URLSearchParams(query).toString();
  const response = await fetch(`api/v1${path}${search && "?"}${search}`, {
    ...options,
    cache: "no-store",
    headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
  }).catch((error) => {
    throw options.signal?.aborted ? error : new Problem(0, "The server cannot be reached. Is affectlab running?");
  });
  if (response.ok) return response;
  if (response.status === 401) {
    useToken(null);
    if (path !== "/session") dispatchEvent(new Event(SIGNED_OUT));
  }
  const details = await response.json().catch(() => ({}));
  const mistakes = (details.errors ?? []).map(mistakeForPage);
  const detail = mistakes.length ? mistakes.map(describe).join("\n") : details.detail;
  throw new Problem(response.status, detail ?? `The server answered ${response.status}.`, mistakes);
}

/** @type {(path: string, options?: Options) => Promise<any>} */
export const json = async (path, options) => (await request(path, options)).json();

/** @type {(id: string, document?: string) => string} */
export const campaignPath = (id, document) => `/campaigns/${encodeURIComponent(id)}${document ? `/${document}` : ""}`;

/** A plain link would not carry the token. @param {string} name @param {string} path @param {any} query */
export async function download(name, path, query) {
  save(name, await (await request(path, { query })).blob());
}

/** @param {string} name @param {Blob} content */
export function save(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Repeats `step` while the page is open and in view, never two at once.
 *
 * @param {AbortSignal} signal
 * @param {() => number} milliseconds to wait before the next step
 * @param {() => Promise<unknown>} step
 */
export async function poll(signal, milliseconds, step) {
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds()));
    if (!signal.aborted && !document.hidden) await step();
  }
}
