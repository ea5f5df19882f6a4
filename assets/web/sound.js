// Sounds, reading aloud, and announcements for a screen reader.

const LINES_ANNOUNCED = 8;
/** Apple's joke voices, and its robotic ones. */
const NOVELTY = /speech\.synthesis\.voice|eloquence/i;
/** @type {AudioContext | undefined} */
let audio;

/** Only the device's own voices, since the others send the text to a server. @param {string} language */
function voiceFor(language) {
  const code = (/** @type {string} */ text) => text.toLowerCase().replace("_", "-");
  const region = navigator.languages.map(code).find((it) => it.startsWith(`${language}-`));
  // Safari calls every voice the default, so that counts least.
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    (NOVELTY.test(voice.voiceURI) ? 0 : 4) + (code(voice.lang) === region ? 2 : 0) + (voice.default ? 1 : 0);
  const voices = window.speechSynthesis?.getVoices().filter((it) => it.localService && code(it.lang).split("-")[0] === language) ?? [];
  return voices.sort((a, b) => merit(b) - merit(a))[0];
}

/** @type {Set<SpeechSynthesisUtterance>} */
const unsaid = new Set();

export const sound = {
  async play(/** @type {Uint8Array} */ wav) {
    const bytes = wav.slice().buffer;
    try {
      audio ??= new AudioContext();
      audio.resume().catch(() => {});
      const source = new AudioBufferSourceNode(audio, { buffer: await audio.decodeAudioData(bytes) });
      source.connect(audio.destination);
      if (audio.state === "running") source.start();
    } catch {
      // No device is no error.
    }
  },
  can_speak: (/** @type {string} */ language) => Boolean(voiceFor(language)),
  speak(/** @type {string} */ text, /** @type {string} */ language) {
    const voice = voiceFor(language);
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    const finish = () => unsaid.delete(utterance);
    unsaid.add(utterance);
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, onend: finish, onerror: finish }));
  },
  hush() {
    unsaid.clear();
    window.speechSynthesis?.cancel();
  },
  unsaid: () => unsaid.size,
  announce(/** @type {string} */ text) {
    const live = /** @type {HTMLElement} */ (document.getElementById("live"));
    live.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (live.children.length > LINES_ANNOUNCED) live.firstElementChild?.remove();
  },
};

// Some browsers list their voices only after being asked once.
window.speechSynthesis?.getVoices();
