// A child who cannot read, on a phone. Run by `npm test`, after scripts/build-web.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, Visitor } from "./visitor.js";

test("a child collects a star with a palm on the screen, and finds the path again tomorrow", async (t) => {
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open();
  await visitor.press("A young child");
  await visitor.press("Go on");
  await visitor.hears(/Slide the rook to the star/);
  const palm = { ...(await visitor.square("h1")), id: 1 };
  for (const square of ["d2", "d6"]) {
    const finger = { ...(await visitor.square(square)), id: 2 };
    await visitor.touch(["touchStart", [palm], 300], ["touchStart", [palm, finger], 300], ["touchEnd", [finger], 300], ["touchEnd", [], 300]);
  }
  await visitor.hears(/You got the star/);
  await visitor.press("Go on");
  await visitor.sees("The rook can slide sideways too.");
  await visitor.reload();
  await visitor.sees("The rook can slide sideways too.");
  await visitor.open();
  await visitor.press("Go on");
  await visitor.sees("The rook can slide sideways too.");
  assert.match(await visitor.progress(), /"audience":"young"/);
});

test("a link to Settings asks a young child's grown-up to read three digits", async (t) => {
  const visitor = await Visitor.start(t, PHONE);
  await visitor.open();
  await visitor.press("A young child");
  await visitor.button("For grown-ups").waitFor({ state: "attached" });
  await visitor.page.goBack();
  await visitor.button("For grown-ups").waitFor({ state: "attached" });
  await visitor.open("?page=settings");
  const words = (await visitor.page.getByText(/^To go on, press/).textContent()).match(/press (\w+), (\w+) and (\w+)/).slice(1);
  const numbers = "zero one two three four five six seven eight nine".split(" ");
  for (const word of words) await visitor.press(String(numbers.indexOf(word)));
  await visitor.sees("Your picture");
});
