// Messages to the program. `Message` in src/app/web/messages.rs lists them.

/** @type {((json: string) => void) | undefined} */
let send;

/** How many have been sent. */
export let count = 0;

/** @param {(json: string) => void} listener */
export const connect = (listener) => void (send = listener);

/** @param {object | string} message */
export function tell(message) {
  if (!send) return;
  count++;
  send(JSON.stringify(message));
}
