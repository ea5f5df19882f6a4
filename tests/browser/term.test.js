// A teacher's term, by touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { until } from "./server.js";
import { PHONE, Visitor } from "./visitor.js";

const isPdf = (file) => readFileSync(file, "latin1").startsWith("%PDF");

test("on a phone, a class is printed, given with its timer through a reload, ticked off and sent home", async (t) => {
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open("?page=pupils");
  await visitor.paste("Ann\nBen");
  await visitor.press("Add 2 pupils");
  await until("the pupils saved", async () => (await visitor.progress()).includes("Ben"));
  await visitor.open("?page=teach");
  assert.ok(isPdf(await visitor.download("Print the pack")));
  await visitor.press("OK");
  await visitor.press("Read the plan");
  await visitor.press("Show this slide On real boards");
  await visitor.press("Start");
  await visitor.button("Pause").waitFor({ state: "attached" });
  await visitor.reload();
  await visitor.press("Pause");
  await visitor.sees(/^1[45]:\d\d$/);
  for (const button of ["Next", "Next", "We have had this class", "Ann"]) await visitor.press(button);
  await visitor.sees("1 of 2");
  await visitor.press("Done");
  await visitor.sees("Class 2");
  await visitor.press("For home");
  assert.ok(isPdf(await visitor.download("Print 2 pages")));
});

test("on a phone, a tournament keeps its results through a reload, and a picture sheet is seen and saved", async (t) => {
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open("?page=pupils");
  await visitor.paste("Ann\nBen\nCai");
  await visitor.press("Add 3 pupils");
  await until("the pupils saved", async () => (await visitor.progress()).includes("Ben"));
  await visitor.open("?page=tournament");
  for (const button of ["Pair round 1", /^Draw/]) await visitor.press(button);
  await visitor.button("Pair round 2").waitFor({ state: "attached" });
  await visitor.reload();
  await visitor.press("Standings");
  await visitor.sees(/^1\. \w+ and \w+ \(½ point\)$/);
  await visitor.page.goBack();
  await visitor.press("Pair round 2");
  await visitor.sees("Correct a result");

  await visitor.open("?page=worksheets");
  for (const button of ["The rook", "In pictures"]) await visitor.press(button);
  await visitor.sees("The rook · In pictures");
  assert.ok(isPdf(await visitor.download("Save it with its key")));
});

test("on a phone, a puzzle is imported, and its lesson is renamed, deleted and brought back", async (t) => {
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open("?page=import");
  await visitor.upload("Open a file", "mates.pgn", Buffer.from('[FEN "6k1/8/6K1/8/8/8/1R6/8 w - - 0 1"]\n\n1. Rb8# 1-0\n'));
  await visitor.press("Add to My lessons");
  await visitor.sees("Imported");
  await visitor.open("?page=mylessons");
  await visitor.press(/^mates/);
  await visitor.page.getByRole("textbox").first().fill("Rook mates");
  await visitor.press("Rename");
  await visitor.sees("Rook mates");
  await visitor.press(/^Delete/);
  await visitor.sees("The lesson is deleted");
  await visitor.press("OK");
  await visitor.press("Rook mates");
  await visitor.page.getByText(/^Deleted: /).waitFor({ state: "detached" });
  await visitor.press("Rook mates");
  await visitor.button("Try it").waitFor({ state: "attached" });
  await visitor.reload();
  await visitor.button("Try it").waitFor({ state: "attached" });
});
