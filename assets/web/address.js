// The address follows the screen. Each entry of the history also holds the route that leads back to its screen.

import { tell } from "./outbox.js";

/** @typedef {{ route: string, key: string, pupil?: string, time: number }} Entry */

/** After this long a reload asks again who is learning, since it may be the next class. */
const SAME_PUPIL_MILLISECONDS = 30 * 60 * 1000;

/** @returns {Entry | null} */
const entry = () => history.state;

export const address = {
  parameter: (/** @type {string} */ name) => new URLSearchParams(location.search).get(name),
  link_to: (/** @type {string} */ what) => new URL(`?open=${encodeURIComponent(what).replaceAll("%2F", "/")}`, location.href).href,
  site_address: () => location.origin + location.pathname,
  fragment: () => location.hash,
  remembered_route: () => entry()?.route,
  remembered_pupil: () => (Math.abs(Date.now() - (entry()?.time ?? 0)) < SAME_PUPIL_MILLISECONDS ? entry()?.pupil : undefined),

  /**
   * A screen with another key is a new entry, unless the browser itself has just gone there.
   * @param {string} route @param {string} key @param {string} name @param {string} value
   * @param {string | undefined} pupil @param {boolean} hasArrived
   */
  locate(route, key, name, value, pupil, hasArrived) {
    const language = address.parameter("lang");
    const query = new URLSearchParams({ [name]: value, ...(language && { lang: language }) });
    const isNew = !hasArrived && key !== entry()?.key;
    try {
      history[isNew ? "pushState" : "replaceState"]({ route, key, pupil, time: Date.now() }, "", `?${query}`.replaceAll("%2F", "/"));
    } catch {
      // Safari refuses more than about three a second. The next change puts the address right.
    }
  },
};

export function listenToHistory() {
  // A link that differs from the address only after its # has no entry, and loads nothing by itself.
  addEventListener("popstate", () => (entry() ? tell({ route: entry()?.route }) : location.hash && location.reload()));
}
