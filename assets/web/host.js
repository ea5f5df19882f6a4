// What the page does for the program. src/browser.rs is the other side.

const canvas = document.getElementById("tutor");
const LINES_ANNOUNCED = 8;
let audio;
let takeFiles = () => {};
let takeText = () => {};

// Only the device's own voices: the others send the text to a server.
function voiceFor(language) {
  const fits = (voice) => voice.localService && voice.lang.toLowerCase().startsWith(language.toLowerCase());
  const voices = window.speechSynthesis?.getVoices().filter(fits) ?? [];
  return voices.find((voice) => voice.default) ?? voices[0];
}

export const host = {
  // A file is an item of local storage, named by its path. These three throw where that is full or blocked.
  stored: (path) => localStorage.getItem(path),
  store: (path, text) => localStorage.setItem(path, text),
  forget: (path) => localStorage.removeItem(path),
  stored_paths() {
    try {
      return Object.keys(localStorage);
    } catch {
      return [];
    }
  },
  is_out_of_room: (error) => error?.name === "QuotaExceededError",

  parameter: (name) => new URLSearchParams(location.search).get(name),
  link_to: (what) => new URL(`?open=${encodeURIComponent(what).replaceAll("%2F", "/")}`, location.href).href,
  languages: () => [...navigator.languages],
  utc_offset: (seconds) => -60 * new Date(seconds * 1000).getTimezoneOffset(),
  random: () => Math.random(),

  // The first screen has been drawn.
  ready() {
    document.getElementById("curtain").hidden = true;
    canvas.focus();
  },

  // Where chosen and dropped files, and pasted text, are to go. A file that is too large comes without its bytes.
  listen(mostBytes, onFile, onPaste) {
    takeText = onPaste;
    takeFiles = async (files) => {
      for (const file of [...files]) {
        const read = () => file.arrayBuffer().then((bytes) => new Uint8Array(bytes), () => new Uint8Array());
        onFile(file.name, file.size > mostBytes ? undefined : await read());
      }
    };
  },
  choose_files() {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
    input.onchange = () => takeFiles(input.files);
    input.click();
  },
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  // The clipboard is closed to a page without https, or without permission.
  async paste(question) {
    const text = (await navigator.clipboard?.readText().catch(() => null)) ?? prompt(question);
    if (text !== null) takeText(text);
  },
  async copy(text) {
    if (!(await navigator.clipboard?.writeText(text).then(() => true, () => false))) prompt("", text);
  },

  async play(wav) {
    const bytes = wav.slice().buffer;
    try {
      audio ??= new AudioContext();
      audio.resume();
      const source = new AudioBufferSourceNode(audio, { buffer: await audio.decodeAudioData(bytes) });
      source.connect(audio.destination);
      if (audio.state === "running") source.start();
    } catch {
      // No device is no error.
    }
  },
  can_speak: (language) => Boolean(voiceFor(language)),
  speak(text, language) {
    const voice = voiceFor(language);
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  },
  hush: () => window.speechSynthesis?.cancel(),
  // For a screen reader.
  announce(text, language) {
    const live = document.getElementById("live");
    document.documentElement.lang = language;
    live.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (live.children.length > LINES_ANNOUNCED) live.firstElementChild.remove();
  },
};

// Some browsers list their voices only after being asked once.
window.speechSynthesis?.getVoices();

// The program would swallow every key. The browser keeps its shortcuts: reloading, pasting, the address bar.
function keepShortcut(event) {
  const isEditing = /^(a|z|Control|Meta|Alt.*|Shift)$/.test(event.key) || event.getModifierState("AltGraph");
  if (/^F([2-9]|1\d)$/.test(event.key) || ((event.ctrlKey || event.metaKey || event.altKey) && !isEditing)) event.stopPropagation();
}
addEventListener("keydown", keepShortcut, { capture: true });
canvas.addEventListener("pointerdown", () => canvas.focus());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  takeFiles(event.dataTransfer.files);
});
