// Learning and teaching at the site. Run by `npm test`, after scripts/build-web.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import test from "node:test";
import { FOLDER, until } from "./server.js";
import { PHONE, Visitor } from "./visitor.js";

test("the whole download is at most 5.5 MB", () => {
  const files = readdirSync(FOLDER, { recursive: true }).filter((name) => name !== "licences.txt");
  const bytes = files.reduce((sum, name) => sum + statSync(path.join(FOLDER, name)).size, 0);
  assert.ok(bytes <= 5.5e6, `${bytes} bytes`);
});

test("a learner with a mouse is refused, solves a step, and finds it again, offline too", async (t) => {
  const visitor = await Visitor.start(t);
  visitor.server.servesFolders = false;
  await visitor.open("index.html");
  await visitor.press("I can read");
  await visitor.hears(/Move the piece to the star[^]*Rook on d2/);
  await visitor.move("d2", "f4");
  await visitor.hears(/moves only in straight lines/);
  await visitor.move("d2", "d6");
  await until("the step saved", async () => (await visitor.progress()).includes('"outcome":"solved"'));
  assert.match(await visitor.progress(), /^{"version":2,"profile":"Learner 1","pupil":"\w{16}"}\n/);

  const carriesOn = async () => {
    await visitor.open("index.html");
    await visitor.hears(/Learn/);
    await visitor.pressByKeys("Next: The rook");
    await visitor.hears(/Collect both stars/);
  };
  await carriesOn();
  await until("the worker", () => visitor.page.evaluate(() => navigator.serviceWorker.controller !== null));
  visitor.server.version = "v42";
  // The visitor stays: Chromium puts off looking for a new version while visits follow each other quickly.
  await visitor.open("index.html?open=rook");
  await until("the new version kept, and the old one gone", async () => {
    const kept = await visitor.page.evaluate(() => caches.keys());
    return kept.length === 1 && kept[0].endsWith(" v42");
  });
  await visitor.open("index.html?open=rook");
  assert.match(await visitor.page.evaluate(() => document.querySelector("script").src), /v42\/start\.js$/);
  visitor.server.unplug();
  await carriesOn();
});

test("a language is fetched only when it is chosen, and is then kept offline, by the next version too", async (t) => {
  const visitor = await Visitor.start(t);
  const kept = () =>
    visitor.page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return all.flat().map((request) => request.url).filter((url) => url.includes("language-")).join();
    });
  await visitor.open("?page=settings");
  await until("the worker", () => visitor.page.evaluate(() => navigator.serviceWorker.controller !== null));
  assert.ok((await kept()) === "" && !visitor.requests.some((url) => url.includes("language-")));
  await visitor.press(/^Español/);
  await visitor.sees("Idioma");
  await until("Spanish kept", kept);
  visitor.server.version = "v42";
  await visitor.open("?open=rook");
  await until("Spanish kept anew", async () => /^[^,]*v42\/language-es/.test(await kept()));
  visitor.server.unplug();
  await visitor.open("?open=welcome");
  await visitor.hears(/estrella/);
});

test("a learner with a Spanish phone taps and drags, upright and sideways", async (t) => {
  const visitor = await Visitor.start(t, { ...PHONE, locale: "es-MX" });
  await visitor.open();
  await visitor.press("Sé leer");
  await visitor.move("d2", "f4");
  await visitor.hears(/La torre de d2 solo se mueve en línea recta/);
  await visitor.tap(await visitor.square("d2"));
  await visitor.tap(await visitor.square("d6"));
  await visitor.press("Siguiente");
  await visitor.hears(/Recoge las dos estrellas/);

  await visitor.page.setViewportSize({ width: 640, height: 360 });
  await until("the board turned", async () => (await visitor.placeOf(visitor.button("Pista"))).y < 360);
  await visitor.move("b3", "f3");
  await visitor.move("f3", "f7");
  await until("both steps saved", async () => (await visitor.progress()).match(/"solved"/g).length === 2);
});

test("a link opens a position, where the opponent answers a typed move, and a reload keeps the game", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.open(`?open=${encodeURIComponent("7k/p7/8/8/8/8/8/KR6 w - - 0 1")}`);
  await visitor.hears(/whole game/i);
  await visitor.pressByKeys("Start the game");
  await visitor.hears(/King on a1/);
  await visitor.page.keyboard.type("Rb2\n");
  await visitor.hears(/The black (king|pawn) moves from/);
  const position = await visitor.position();
  await visitor.reload();
  assert.equal(await visitor.position(), position);
});

test("a link with a seed sets everybody the same drill, and a bad link says so", async (t) => {
  const visitor = await Visitor.start(t);
  const drill = async (seed) => {
    await visitor.open(`?open=practise/mate-in-1/${seed}`);
    return visitor.position();
  };
  const first = await drill(7);
  assert.equal(await drill(7), first);
  assert.notEqual(await drill(8), first);
  await visitor.open("?open=<b>nothing");
  await visitor.hears(/no lesson, drill or position called “<b>nothing”/);
});

test("Back and Forward go from screen to screen, and a reload keeps the round", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.open("?page=topics");
  await visitor.press("Castling");
  await visitor.press("A round of ten");
  await visitor.press("Skip");
  await visitor.sees("2 of 10");
  const position = await visitor.position();
  assert.match(visitor.page.url(), /\?open=practise\/castling$/);
  await visitor.press("Rules");
  await visitor.sees("Starting a game");
  await visitor.reload();
  await visitor.sees("Starting a game");
  await visitor.page.goBack();
  await visitor.sees("2 of 10");
  assert.equal(await visitor.position(), position);
  await visitor.page.goBack();
  await visitor.sees("How hard?");
  await visitor.page.goForward();
  await visitor.sees("2 of 10");
  assert.equal(await visitor.position(), position);
});

test("a teacher downloads a worksheet and uploads games", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.open("?page=teach");
  await visitor.press("Worksheets");
  for (const button of ["All lessons", "Welcome"]) await visitor.press(button);
  assert.match(readFileSync(await visitor.download("Save it with its key"), "latin1"), /^%PDF/);
  await visitor.press("OK");
  await visitor.press("Teach");
  await visitor.press("Import");
  await visitor.upload("Open a file", "Club.pgn", Buffer.from("\ufeff1. f3 e5 2. g4 Qh4# 0-1", "utf16le"));
  await visitor.press("Add to My lessons");
  await visitor.hears(/Club/);
  await visitor.open("?open=club");
  await visitor.hears(/Queen on d8/);
});

test("a presentation goes on without full screen, through F5 and a reload", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.page.addInitScript(() => ["requestFullscreen", "webkitRequestFullscreen"].forEach((name) => delete Element.prototype[name]));
  await visitor.open("?present=welcome");
  for (const key of ["f", "PageDown", "F5", "PageDown"]) await visitor.page.keyboard.press(key);
  await visitor.hears(/Collect both stars/);
  await visitor.reload();
  await visitor.hears(/Collect both stars/);
});

test("F fills the screen with the whole page, and does so again after the browser has ended that", async (t) => {
  const visitor = await Visitor.start(t);
  const isFull = () => visitor.page.evaluate(() => document.fullscreenElement === document.documentElement);
  await visitor.open("?page=slides");
  for (const button of ["All lessons", "Welcome"]) await visitor.press(button);
  await until("full screen", isFull);
  await visitor.page.evaluate(() => document.exitFullscreen());
  await visitor.page.keyboard.press("f");
  await until("full screen again", isFull);
});

test("without WebGL 2 there is a plain message, and no download", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await visitor.page.goto(visitor.server.address);
  await visitor.page.getByText("needs WebGL 2").waitFor();
  assert.ok(!visitor.requests.some((url) => url.includes("wasm")));
});

test("on a phone, a blunder is explained, taken back, gone over and worked on", async (t) => {
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open(`?open=${encodeURIComponent("6k1/r4pp1/2p4p/4p3/8/4B2P/5PP1/3Q2K1 w")}`);
  await visitor.press("Start the game");
  await visitor.press("Hint");
  await visitor.hears(/has no protector/);
  await visitor.move("d1", "d5");
  await visitor.hears(/Your queen isn't safe on d5: the pawn on c6 can take it/);
  await visitor.press("Take it back");
  await visitor.move("e3", "a7");
  await visitor.hears(/The black \w+ moves from/);
  await visitor.press("Resign");
  await visitor.hears(/resign/i);
  await visitor.press("Resign");
  await visitor.press("Review game");
  await visitor.sees("One thing to work on");
  await visitor.reload();
  await visitor.press("Work on it");
  await visitor.sees("1 of 6");
});
