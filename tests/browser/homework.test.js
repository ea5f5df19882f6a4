// Homework goes out as a link, and comes back as one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./server.js";
import { PHONE, Visitor } from "./visitor.js";

const PERMITTED = { permissions: ["clipboard-read", "clipboard-write"] };

async function copied(visitor, button, name) {
  await visitor.press(button);
  const link = await until("a link", () => visitor.page.evaluate(async () => (await navigator.clipboard.readText()) || null));
  await visitor.page.evaluate(() => navigator.clipboard.writeText(""));
  assert.ok(link.startsWith(`${visitor.server.address}#${name}=`), link);
  return link.slice(visitor.server.address.length);
}

test("a teacher's own exercise is done on a phone, and its wrong move reaches the report", async (t) => {
  const [teacher, pupil] = [await Visitor.start(t, PERMITTED), await Visitor.start(t, { ...PHONE, ...PERMITTED })];
  await teacher.open("?page=editor");
  await teacher.paste("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  await teacher.press("Make an exercise");
  await teacher.press("Mate in 1");
  await pupil.open(await copied(teacher, "Copy a link to it", "homework"));

  await pupil.page.getByRole("textbox", { name: "Name" }).fill("Ann");
  await pupil.press("Start");
  await pupil.hears(/Give checkmate/);
  await pupil.reload();
  await pupil.move("a1", "a7");
  await pupil.hears(/Not quite/);
  await pupil.position();
  await pupil.move("a1", "a8");
  await pupil.press("Next");
  await pupil.sees("You solved 1 of 1, and got 0 right first time.");
  await pupil.reload();
  const handIn = await copied(pupil, "Copy the link", "handin");

  await teacher.open(handIn);
  await teacher.sees("1 hand-in is now in the report");
  await teacher.paste(`Here it is: https://school.example/${handIn}`);
  await teacher.sees("1 was here already");
  await teacher.page.getByRole("cell", { name: "0/1" }).waitFor({ state: "attached" });
  await teacher.press("Ann");
  await teacher.page.getByRole("heading", { name: "Ann" }).waitFor({ state: "attached" });
  await teacher.sees("a1–a7");
  await teacher.page.goBack();
  await teacher.page.getByRole("rowheader", { name: "Ann" }).waitFor({ state: "attached" });
});
