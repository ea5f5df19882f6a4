// Decides whose each key is: the browser's, a text field's, or the program's.

import { tell } from "./outbox.js";
import { isPresenting, partOf, root } from "./page.js";

const canvas = /** @type {HTMLElement} */ (document.getElementById("tutor"));

/** @param {HTMLInputElement} input @param {KeyboardEvent} event */
function inField(input, event) {
  const part = partOf(event);
  if (event.key === "Escape") root.focus();
  if (event.key !== "Enter" || event.isComposing || !part || !input.value.trim()) return;
  tell(part.role === "line" ? { line: input.value } : { press: part.key });
  if (part.role === "line") input.value = "";
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // The canvas and egui have listeners of their own, which would swallow every key.
  event.stopImmediatePropagation();
  const { key, target } = event;
  if (target instanceof HTMLInputElement) return inField(target, event);
  // A clicker's "start" button sends F5, or Shift+F5.
  if (isPresenting && key === "F5" && !event.ctrlKey) return event.preventDefault();
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  if (isShortcut || pressesButton || /^(Tab|F([2-9]|1\d))$/.test(key)) return;
  event.preventDefault();
  tell({ key });
}

/** One line is for the field that is being typed in, and a list is for the page. @param {ClipboardEvent} event */
function onPaste(event) {
  event.stopImmediatePropagation();
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (event.target instanceof HTMLInputElement && !/[\r\n]/.test(text.trim())) return;
  event.preventDefault();
  tell({ paste: text });
}

export function listenToKeys() {
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("paste", onPaste, { capture: true });
  for (const name of ["keyup", "copy", "cut"]) addEventListener(name, (event) => event.stopImmediatePropagation(), { capture: true });
  // The canvas would take the focus at every touch, and with it the on-screen keyboard.
  canvas.focus = () => {};
  canvas.addEventListener("pointerdown", () => root.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  let usesTouch = false;
  const note = (/** @type {boolean} */ isTouch) => isTouch !== usesTouch && tell({ usesTouch: (usesTouch = isTouch) });
  note(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => note(event.pointerType !== "mouse"), { capture: true });
}
