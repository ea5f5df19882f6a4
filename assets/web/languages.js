// The program has only English. Any other language is fetched when it is wanted, and then kept for use offline.

import { tell } from "./outbox.js";
import { unpacked } from "./unpack.js";

const BEFORE_TRYING_AGAIN = 5000;
/** @type {Map<string, string>} */
const fetched = new Map();
/** @type {Map<string, Promise<void>>} */
const asked = new Map();

/** @param {string} code */
async function fetchLanguage(code) {
  try {
    fetched.set(code, new TextDecoder().decode(await unpacked(`language-${code}`)));
  } catch {
    return void setTimeout(() => asked.delete(code), BEFORE_TRYING_AGAIN);
  }
  navigator.serviceWorker?.ready.then((worker) => worker.active?.postMessage(code));
  tell("languageFetched");
}

/** Its files, if they are here yet. @param {string} code */
export function languageFiles(code) {
  if (!asked.has(code)) asked.set(code, fetchLanguage(code));
  return fetched.get(code);
}

/** Ends once those that are on their way have come or failed. */
export const languagesSettled = () => Promise.all(asked.values());
