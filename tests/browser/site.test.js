// Run by `node --test tests/browser/site.test.js`, after scripts/build-web.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { FOLDER, PHONE, Visitor, until } from "./site.js";

test("the whole download is at most 6 MB", () => {
  const bytes = readdirSync(FOLDER).filter((name) => name !== "licences.txt").reduce((sum, name) => sum + statSync(path.join(FOLDER, name)).size, 0);
  assert.ok(bytes <= 6e6, `${bytes} bytes`);
});

test("a learner with a mouse is refused, solves a step, and finds it again, offline too", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.open();
  await visitor.hears(/Move the piece to the star[^]*Rook on d2/);
  const square = await visitor.board();
  await visitor.drag(square("d2"), square("f4"));
  await visitor.hears(/moves only in straight lines/);
  await visitor.drag(square("d2"), square("d6"));
  await until("the step saved", async () => (await visitor.progress()).includes('"outcome":"solved"'));
  assert.match(await visitor.progress(), /^{"version":2,"profile":"Learner 1","pupil":"\w{16}"}\n/);

  const carriesOn = async () => {
    await visitor.open();
    await visitor.hears(/Learn/);
    await visitor.press(/^Continue/);
    await visitor.hears(/Collect both stars/);
  };
  await carriesOn();
  await until("the worker", () => visitor.page.evaluate(() => navigator.serviceWorker.controller !== null));
  visitor.version = "42";
  await until("the new version", async () => {
    await visitor.open("?open=rook");
    return visitor.page.evaluate(() => document.querySelector("script").src.endsWith("start-42.js"));
  });
  visitor.unplug();
  await carriesOn();
});

test("a learner with a Spanish phone taps and drags, upright and sideways", async (t) => {
  const visitor = await Visitor.start(t, { ...PHONE, locale: "es-MX" });
  await visitor.open();
  let square = await visitor.board();
  await visitor.swipe(square("d2"), square("f4"));
  await visitor.hears(/La torre de d2 solo se mueve en línea recta/);
  await visitor.tap(square("d2"));
  await visitor.tap(square("d6"));
  await visitor.tap(await visitor.mainButton());
  await visitor.hears(/Recoge las dos estrellas/);

  await visitor.page.setViewportSize({ width: 640, height: 360 });
  square = await until("the board turned", async () => ((await visitor.board())("h1").y < 345 ? visitor.board() : null));
  await visitor.swipe(square("b3"), square("f3"));
  await visitor.swipe(square("f3"), square("f7"));
  await until("both steps saved", async () => (await visitor.progress()).match(/"solved"/g).length === 2);
});

test("a link opens a position, where the opponent answers a typed move", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.open(`?open=${encodeURIComponent("7k/p7/8/8/8/8/8/KR6 w - - 0 1")}`);
  await visitor.hears(/whole game/i);
  await visitor.press(/^Start/);
  await visitor.hears(/King on a1/);
  await visitor.page.keyboard.type("Rb2\n");
  await visitor.hears(/The black (king|pawn) moves from/);
});

test("a link with a seed sets everybody the same drill, and a bad link says so", async (t) => {
  const visitor = await Visitor.start(t);
  const drill = async (seed) => {
    await visitor.open(`?open=practise/mate-in-1/${seed}`);
    // Only the position: what is announced before it depends on where the focus was.
    return (await visitor.hears(/King on/)).match(/White: [^]*/)[0];
  };
  const first = await drill(7);
  assert.equal(await drill(7), first);
  assert.notEqual(await drill(8), first);
  await visitor.open("?open=<b>nothing");
  await visitor.hears(/no lesson, drill or position called “<b>nothing”/);
});

test("a teacher downloads a worksheet and uploads games", async (t) => {
  const visitor = await Visitor.start(t);
  const goTo = async (tool) => {
    await visitor.open();
    await visitor.hears(/Rook on d2/);
    for (const name of [/^Teach/, tool]) {
      await visitor.press(name);
      await visitor.hears(/./);
    }
  };
  await goTo(/^Worksheets/);
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press(/^Welcome/)]);
  assert.match(readFileSync(await download.path(), "latin1"), /^%PDF/);

  await goTo(/^Import/);
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press(/^Open a file/)]);
  await chooser.setFiles({ name: "Club.pgn", mimeType: "text/plain", buffer: Buffer.from("\ufeff1. f3 e5 2. g4 Qh4# 0-1", "utf16le") });
  await visitor.hears(/Club/);
  await visitor.open("?open=club");
  await visitor.hears(/Queen on d8/);
});

for (const [trouble, sabotage, sentence] of [
  ["full", () => (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }), /no room left/],
  ["blocked", () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }), /not let this page store/],
]) {
  test(`a store that is ${trouble} is reported`, async (t) => {
    const visitor = await Visitor.start(t);
    await visitor.page.addInitScript(sabotage);
    await visitor.open();
    await visitor.page.keyboard.type("d2d6\n");
    await visitor.hears(sentence);
  });
}

test("without WebGL 2 there is a plain message, and no download", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visitor.page.goto(visitor.address);
  await visitor.page.getByText("needs WebGL 2").waitFor();
  assert.ok(!visitor.requests.some((url) => url.includes("wasm")));
});
