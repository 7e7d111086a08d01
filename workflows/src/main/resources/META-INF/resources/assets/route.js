/**
 * What a page is drawn from. All of it is in the address, so a view can be bookmarked and Back works.
 *
 * @typedef {object} Visit
 * @property {string[]} path
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the reader leaves the page
 * @property {boolean} operator whether the reader may change anything
 */

/** @type {(path: (string | number)[], query?: any) => string} */
export function address(path, query) {
  const search = new URLSearchParams(query).toString();
  return `#/${path.map(encodeURIComponent).join("/")}${search && "?"}${search}`;
}

/** @type {(path: (string | number)[], query?: any) => void} */
export function go(path, query) {
  location.hash = address(path, query);
}

export function here() {
  const url = new URL(location.hash.slice(1) || "/", location.origin);
  return { path: url.pathname.split("/").filter(Boolean).map(decodeURIComponent), query: url.searchParams };
}

/** Writes a choice into the address, without drawing the page again. @param {string} name @param {string} value empty to forget it */
export function remember(name, value) {
  const { path, query } = here();
  if (value === "") query.delete(name);
  else query.set(name, value);
  history.replaceState(history.state, "", address(path, query));
}

/** @type {(query: URLSearchParams, names: string[]) => Record<string, string>} */
export const only = (query, names) => Object.fromEntries([...query].filter(([name]) => names.includes(name)));
