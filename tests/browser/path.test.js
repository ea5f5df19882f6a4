// The path, Today and a diploma on a phone. Run by `npm test`, after scripts/build-web.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PHONE, Visitor } from "./visitor.js";

test("a finger goes from the path into a mini-game, which outlasts Back and a reload", async (t) => {
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open("?page=course");
  await visitor.press("Rook battle");
  await visitor.hears(/Capture all three black rooks/);
  await visitor.press("Start the game");
  await visitor.move("a1", "a2");
  await visitor.sees("19 moves left");
  await visitor.reload();
  await visitor.sees("19 moves left");
  await visitor.page.goBack();
  await visitor.page.goBack();
  await visitor.press("Rook battle");
  await visitor.sees("19 moves left");
});

test("a diploma from another device is saved as a PDF, and Today starts with a warm-up", async (t) => {
  const progress = readFileSync("tests/fixtures/progress-v2-path.jsonl", "utf8").replace(/.*"planned".*\n/, "");
  const backup = { "chess-tutor-backup": 1, pupils: [progress], deleted: [], lessons: [], pin: null };
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open("?page=backup");
  await visitor.upload("Restore a backup", "backup.json", Buffer.from(JSON.stringify(backup)));
  await visitor.hears(/Pupils: 1/);
  await visitor.open("?page=diploma/1");
  await visitor.hears(/You can move and capture with every piece/);
  assert.equal(readFileSync(await visitor.download("Save to print"), "latin1").slice(0, 4), "%PDF");
  await visitor.press("Learn");
  await visitor.press("Start");
  await visitor.sees("Drill 1 of 5");
  await visitor.press("Skip");
  await visitor.sees("Drill 2 of 5");
  await visitor.reload();
  await visitor.sees("Drill 2 of 5");
});
