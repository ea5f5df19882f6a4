// Typing on a touch screen, and reading the page without seeing it.

import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import { Visitor } from "./visitor.js";

const AGENTS = {
  "an iPad": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Safari/605.1.15",
  "a Chromebook": "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Safari/537.36",
  Android: "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36",
};

for (const [device, userAgent] of Object.entries(AGENTS)) {
  test(`on ${device}, a held touch opens a field to letters and dead keys`, async (t) => {
    const visitor = await Visitor.start(t, { userAgent, hasTouch: true, viewport: { width: 768, height: 1024 } });
    const { page } = visitor;
    await visitor.open("?page=pupils");
    await visitor.tap(await visitor.placeOf(page.getByRole("textbox", { name: "Name" })), 300);
    await page.keyboard.insertText("Jos");
    const keyboard = await visitor.context.newCDPSession(page);
    await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
    await page.keyboard.insertText("é");
    await page.keyboard.type(" Luis", { delay: 20 });
    await visitor.press("Add");
    await visitor.press(/^José Luis/);
    await visitor.press("I can read");
    await visitor.sees("tap the piece and then tap the star");
  });
}

test("a lesson is solved through the page's elements alone, and the board answers questions", async (t) => {
  const visitor = await Visitor.start(t);
  const { page } = visitor;
  await visitor.begin();
  await visitor.sees("Move the piece to the star");
  assert.equal(await page.getByRole("grid").getByRole("row").count(), 8);
  for (const name of ["d2, white rook", /^d6, dark square, star/]) await page.getByRole("gridcell", { name }).dispatchEvent("click");
  await visitor.button("Next").dispatchEvent("click");
  await visitor.hears(/Collect both stars/);
  const line = page.getByRole("textbox", { name: /A move/ });
  for (const [typed, answer] of [["?R", /Rook on b3/], ["?R", /Rook on b3/], ["?f3", /These pieces attack f3/], ["Rf3", /from b3 to f3/]]) {
    await line.fill(typed);
    await line.press("Enter");
    await visitor.hears(answer);
  }
  await page.getByRole("gridcell", { name: /^f3,/ }).focus();
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp"]) await page.keyboard.press(key);
  await page.getByRole("gridcell", { name: /^f7,/ }).and(page.locator(":focus")).waitFor({ state: "attached" });
  await page.keyboard.press("Enter");
  await visitor.button("Next").waitFor({ state: "attached" });
});

test("every kind of page can be read, and axe finds no serious fault in any", async (t) => {
  const visitor = await Visitor.start(t, { bypassCSP: true });
  const { page } = visitor;
  await visitor.begin();
  await page.evaluate(axe.source);
  const check = async (text) => {
    await visitor.sees(text);
    const { violations } = await page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.map(({ id, nodes }) => [id, nodes[0].html]), [], text);
  };
  await visitor.move("d2", "f4");
  await check("moves only in straight lines");
  for (const [buttons, text] of [
    [["Learn"], "Meet the pieces"],
    [["All lessons"], "The pieces"],
    [["Practise"], "Special moves"],
    [["Progress"], "How the rook moves"],
    [["Play"], "Grabs everything"],
    [["Two players"], "Touch-move"],
    [["Start the game"], "White to move"],
    [["Settings"], "Text size"],
    [["Rules", "Glossary"], "Stalemate"],
    [["Teach", "Position editor"], "Who may still castle"],
    [["Teach", "Pupils"], "Not on the list?"],
    [["Teach", "Class report"], "Needs help with"],
  ]) {
    for (const name of buttons) await visitor.button(name).dispatchEvent("click");
    await check(text);
  }
  assert.match(await page.getByRole("row", { name: /Learner 1/ }).textContent(), /How the rook moves/);
});

test("names in other scripts are left to the browser's fonts", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.open("?page=pupils");
  await visitor.paste("李明\nليلى\nAnn");
  await visitor.press("Add 3 pupils");
  await visitor.sees("Not on the list?");
  await visitor.page.locator("#letters").getByText("李明").waitFor();
  assert.deepEqual((await visitor.page.locator("#letters > div").allTextContents()).sort(), ["ليلى", "李明"]);
});

test("the voice is one of the learner's region, and no novelty", async (t) => {
  const visitor = await Visitor.start(t, { locale: "en-AU" });
  await visitor.page.addInitScript(() => {
    const voice = (lang, voiceURI) => ({ lang, voiceURI, localService: true, default: true });
    speechSynthesis.getVoices = () => [voice("en-US", "com.apple.speech.synthesis.voice.Bahh"), voice("en-AU", "com.apple.eloquence.en-AU.Eddy"), voice("en-GB", "Daniel"), voice("en-AU", "Karen")];
    window.SpeechSynthesisUtterance = class {};
    speechSynthesis.speak = (utterance) => (window.spokenBy = utterance.voice.voiceURI);
  });
  await visitor.open("?page=settings");
  await visitor.press("On Read aloud");
  await visitor.press("Back");
  assert.equal(await (await visitor.page.waitForFunction(() => window.spokenBy)).jsonValue(), "Karen");
});
