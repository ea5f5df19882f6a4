// Nothing is lost: not to a new version, a second tab, a full store or another device.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { until } from "./server.js";
import { Visitor } from "./visitor.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const solved = async (visitor) => (await visitor.progress()).match(/"solved"/g)?.length ?? 0;

test("what the first release kept in local storage opens whole, and a forgotten PIN has a way out", async (t) => {
  const visitor = await Visitor.start(t);
  const items = {
    "chess-tutor/profiles/learner-1-b3485b34527ccc99.jsonl": fixture("progress-v1.jsonl"),
    "chess-tutor/lessons/mine.ron": JSON.parse(fixture("backup-v1.json")).lessons[0].text,
    "chess-tutor/teacher.json": fixture("teacher-v1.json"),
    "another-program": "stays",
  };
  await visitor.page.goto(`${visitor.server.address}manifest.json`);
  await visitor.page.evaluate((items) => Object.assign(localStorage, items) && null, items);
  await visitor.open();
  await visitor.sees(/^Rooks/);
  await visitor.press("Progress");
  await visitor.sees("5 stars collected");
  assert.equal(await visitor.progress(), fixture("progress-v1.jsonl"));
  assert.deepEqual(await visitor.page.evaluate(() => Object.keys(localStorage)), ["another-program"]);

  await visitor.open("?page=report");
  await visitor.page.getByLabel("PIN").fill("4711");
  await visitor.page.keyboard.press("Enter");
  await visitor.sees("Needs help with");
  await visitor.open("?forget-pin");
  await visitor.hears(/The PIN is removed/);
  await visitor.press("Class report");
  await visitor.sees("Needs help with");
});

test("a backup is offered where storage is not safe, and restores on another device", async (t) => {
  const school = await Visitor.start(t);
  await school.open("?page=backup");
  await school.upload("Restore a backup", "old.json", Buffer.from(fixture("backup-v1.json").replace('"4711"', "null")));
  await school.press(/^Zoë/);
  await school.sees("may erase your progress");
  await school.press("Backup");
  const backup = readFileSync(await school.download("Save a backup"));

  const home = await Visitor.start(t);
  await home.open("?page=backup");
  await home.upload("Restore a backup", "backup.json", backup);
  await home.hears(/Pupils: 1. Lessons: 1./);
  await home.open();
  await home.sees(/^Rooks/);
  await home.press("Next: The rook");
  await home.hears(/Collect both stars/);
});

test("a reload keeps the pupil, and the files that were added to the report", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.open("?page=pupils");
  await visitor.paste("Ann\nBo");
  await visitor.press("Add 2 pupils");
  // The preview has a button of that name too.
  await visitor.button("Add 2 pupils").waitFor({ state: "detached" });
  await visitor.press(/^Bo/);
  await visitor.press("I can read");
  await visitor.hears(/Move the piece/);
  await visitor.reload();
  await visitor.hears(/Move the piece/);
  await visitor.button("Bo").waitFor({ state: "attached" });
  await visitor.press("Teach");
  await visitor.press("Class report");
  await visitor.upload(/^Add/, "zoe.jsonl", Buffer.from(fixture("progress-v2.jsonl")));
  await visitor.sees("Zoë");
  await visitor.reload();
  await visitor.page.getByRole("rowheader", { name: "Zoë" }).waitFor({ state: "attached" });
});

test("two tabs lose nothing", async (t) => {
  const first = await Visitor.start(t);
  const second = await first.inAnotherTab();
  await first.open("?open=welcome/first-move");
  await second.open("?open=welcome/two-stars");
  await Promise.all([first.page.keyboard.type("d2f4\nd2d6\n"), second.page.keyboard.type("b3f3\nf3f7\n")]);
  await until("both saved", async () => new Set((await first.progress()).match(/"welcome\/[^\n]*"solved"/g)).size === 2);
  await second.page.close();
  await first.open("?page=progress");
  await first.sees("6 stars collected");
});

test("a full store is reported, and everything is saved once there is room", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.begin();
  await visitor.hears(/Move the piece/);
  await visitor.page.evaluate(() => {
    const { put, add } = IDBObjectStore.prototype;
    window.writers = { put, add };
    IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
  });
  await visitor.page.keyboard.type("d2d6\n");
  await visitor.hears(/no room left/);
  await visitor.press("OK");
  await visitor.press("Next");
  await visitor.hears(/Collect both stars/);
  await visitor.page.keyboard.type("b3f3\nf3f7\n");
  await visitor.button("Next").waitFor({ state: "attached" });
  assert.equal(await solved(visitor), 0);
  await visitor.page.evaluate(() => void Object.assign(IDBObjectStore.prototype, window.writers));
  await until("both saved", async () => (await solved(visitor)) === 2);
});

test("a store that is blocked is reported", async (t) => {
  const visitor = await Visitor.start(t);
  await visitor.page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
  });
  await visitor.open();
  await visitor.hears(/not let this page store/);
});
