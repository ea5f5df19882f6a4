// The live class, with three real pages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { TABLET, Teacher } from "./classroom.js";
import { until } from "./server.js";
import { PHONE } from "./visitor.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");

async function assertAccessible({ page }) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map((it) => `${it.id}: ${it.nodes[0].html}`), []);
  const spills = () => [...document.querySelectorAll("button, p")].filter((it) => it.getBoundingClientRect().right > innerWidth + 1 && !it.closest(".unseen"));
  assert.equal((await page.evaluate(`(${spills})().length`)), 0);
}

test("three pupils answer together, work on their own and play in pairs, and a kill loses nothing", async (t) => {
  const teacher = await Teacher.start(t);
  const [ann, bo, cy] = [await teacher.pupil("Ann", TABLET), await teacher.pupil("Bo", PHONE), await teacher.pupil("Cy")];
  const killAndRestart = async () => {
    await teacher.kill();
    await ann.page.getByText("Looking for your teacher").waitFor();
    await teacher.launch();
    await Promise.all([ann, bo, cy].map((it) => it.page.locator("#curtain").waitFor({ state: "hidden" })));
  };

  teacher.types("present castling");
  await Promise.all([ann, bo, cy].map((it) => it.sees("Make one move")));
  await ann.move("e1", "g1");
  await ann.press("Hand it in");
  await bo.tapSquare("e1");
  await bo.tapSquare("e3");
  await bo.press("Hand it in");
  await teacher.sees(/2 of 3 have answered/);
  await assertAccessible(cy);
  await killAndRestart();
  await bo.sees("Your answer is in");
  await cy.move("e1", "g1");
  await cy.press("Hand it in");
  await teacher.sees(/3 of 3 have answered/);
  teacher.types("next");
  await teacher.reads(/Castling kingside\n2 of 3[^]*King from e1 to e3\n1 of 3/);
  await ann.sees("right!");
  await bo.sees("not this time");
  teacher.types("eyes");
  await cy.sees("Look at your teacher");

  teacher.types("leave");
  teacher.types("set no-castling/which-side");
  teacher.types("set path for Cy");
  await cy.hears(/Move the piece/);
  await ann.sees("Castle on the only side");
  await ann.move("e1", "g1");
  await ann.hears(/through check/);
  await ann.move("e1", "g1");
  await teacher.sees(/Ann · Stuck: Castling through check/);
  await assertAccessible(bo);
  await bo.move("e1", "c1");
  await bo.has("d1", "white rook");
  await bo.reload();
  await bo.has("d1", "white rook");
  await killAndRestart();
  await bo.has("d1", "white rook");

  teacher.types("pairs");
  const pupils = [ann, bo, cy];
  await Promise.all(pupils.map((it) => it.has("b1", "white knight")));
  const texts = await Promise.all(pupils.map((it) => it.text()));
  const black = pupils[texts.findIndex((it) => it.includes("is thinking"))];
  const white = pupils[texts.findIndex((it) => it.includes("Your move") && !it.includes("Chick"))];
  await white.move("f1", "c4");
  await white.sees("in the way");
  for (const [mover, other, from, to, piece] of [[white, black, "f2", "f3", "white pawn"], [black, white, "e7", "e5", "black pawn"], [white, black, "g2", "g4", "white pawn"]]) {
    await mover.move(from, to);
    await other.has(to, piece);
  }
  await killAndRestart();
  await black.move("d8", "h4");
  await black.sees("You win!");
  await teacher.sees(/against .*Black wins/);
  await assertAccessible(white);

  const counts = (name) => ["solved", "refused"].map((outcome) => teacher.entries(name, outcome).filter((it) => !it.step.startsWith("game:")).length);
  assert.deepEqual(["Ann", "Bo", "Cy"].map(counts), [[1, 2], [1, 1], [1, 0]]);
  teacher.types("end");
  await ann.page.getByText("The class is over").waitFor();
});

test("a tablet that sleeps or drops off comes back by itself, and a second tab takes over", async (t) => {
  const teacher = await Teacher.start(t);
  const ann = await teacher.pupil("Ann", TABLET);
  const tablet = await ann.context.newCDPSession(ann.page);
  await tablet.send("Page.setWebLifecycleState", { state: "frozen" });
  teacher.types("set welcome/two-stars");
  await teacher.sees(/Ann · Welcome/);
  await tablet.send("Page.setWebLifecycleState", { state: "active" });
  await ann.sees("Collect both stars");

  // The socket stays open and carries nothing, as when the Wi-Fi has gone.
  await ann.page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      window.lost ??= this;
      if (this !== window.lost) send.call(this, text);
    };
  });
  await ann.move("b3", "b8");
  await ann.page.waitForEvent("websocket");
  await ann.isReady();
  await ann.has("b3", "white rook");
  await ann.move("b3", "b8");
  await ann.has("b8", "white rook");

  const second = await ann.context.newPage();
  await second.goto(teacher.address);
  await ann.page.getByText("open in another tab").tap();
  await second.getByText("open in another tab").waitFor();
  await ann.has("b8", "white rook");
});

test("the page is small, is joined by a typed code, keeps a name as text, and works by keyboard", async (t) => {
  const teacher = await Teacher.start(t);
  const pupil = await teacher.device(PHONE, teacher.address);
  const bytes = await pupil.page.evaluate(() => performance.getEntries().reduce((sum, it) => sum + (it.decodedBodySize ?? 0), 0));
  assert.ok(bytes > 50_000 && bytes < 150_000, `${bytes}`);
  await assertAccessible(pupil);
  await pupil.page.keyboard.type("000000x\n");
  await pupil.hears(/not the code/);
  await pupil.page.keyboard.type(`${teacher.code}\n`);
  await pupil.sees("What is your name?");
  await pupil.isCalled("<img src=x onerror=a()>");
  await assertAccessible(pupil);
  await pupil.pressByKeys("I can read");
  teacher.types("set castling");
  await pupil.has("e1", "white king");
  assert.equal(await pupil.page.locator("img").count(), 0);
  await pupil.page.getByRole("gridcell", { name: /^e1/ }).focus();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter"]) await pupil.page.keyboard.press(key);
  await pupil.has("f1", "white rook");

  // The second tap lands on the next step's Next.
  await pupil.press("Next");
  await pupil.sees("Step 2 of");
  const at = await pupil.placeOf(pupil.button("Next"));
  await pupil.page.waitForTimeout(500);
  await pupil.page.evaluate(async ({ x, y }) => {
    const tap = () => document.elementFromPoint(x, y).dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y }));
    [1, 2].forEach(tap);
  }, at);
  await pupil.sees("Step 3 of");
  await pupil.press("Settings");
  await pupil.press(/^Español/);
  await until("Spanish", () => pupil.page.evaluate(() => document.documentElement.lang === "es"));
  await assertAccessible(pupil);
});

test("a young child is spoken to, is shown the move, and needs only a finger", async (t) => {
  const teacher = await Teacher.start(t);
  const child = await teacher.pupil("Mia", TABLET, "A young child");
  await child.page.evaluate(() => {
    window.said = [];
    speechSynthesis.getVoices = () => [{ lang: "en-GB", voiceURI: "Daniel", localService: true }];
    window.SpeechSynthesisUtterance = class { constructor(text) { window.said.push(text); } };
    speechSynthesis.speak = () => {};
  });
  await child.press("Learn while you wait");
  await until("the voice", () => child.page.evaluate(() => window.said.some((it) => it.includes("rook to the star"))));
  await child.page.locator("#over .hand").waitFor();
  await child.move("d2", "d6");
  await child.press("Go on");
  await assertAccessible(child);
  assert.equal(teacher.entries("Mia", "solved").length, 1);
});
