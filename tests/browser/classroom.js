// A live class on loopback: the real program as the teacher, and pupils' pages in a real Chromium without WebGL.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PATIENCE, onPath, until } from "./server.js";
import { Visitor } from "./visitor.js";

const PROGRAM = process.env.PROGRAM ?? fileURLToPath(new URL("../../target/debug/chess-tutor", import.meta.url));
export const TABLET = { viewport: { width: 1024, height: 700 }, hasTouch: true, isMobile: true };

export class Teacher {
  pupils = [];

  // The test's end stops it, and fails if a page had an error or asked any other host for anything.
  static async start(test) {
    const teacher = new Teacher();
    teacher.folder = mkdtempSync(path.join(tmpdir(), "class-"));
    const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
    teacher.browser = await chromium.launch({ executablePath, args: ["--disable-3d-apis"] });
    test.after(async () => {
      await teacher.browser.close();
      await teacher.kill();
      rmSync(teacher.folder, { recursive: true });
      assert.deepEqual(teacher.pupils.flatMap((it) => it.errors), []);
      assert.deepEqual(teacher.pupils.flatMap((it) => it.requests).filter((url) => !url.startsWith(teacher.address)), []);
    });
    await teacher.launch();
    return teacher;
  }

  async launch() {
    this.said = "";
    this.process = spawn(PROGRAM, ["serve", "--bind", "127.0.0.1", "--port", "0", "--lang", "en", "--data-dir", this.folder]);
    this.process.stdout.on("data", (text) => (this.said += text));
    [, this.address, this.code] = await this.reads(/^Pupils open (\S+) .* (\d{6})\n/);
  }

  async kill() {
    if (this.process.exitCode === null && this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  types(line) {
    this.process.stdin.write(`${line}\n`);
  }

  reads(pattern) {
    return until(pattern, () => this.said.match(pattern));
  }

  // Asks until the answer is this.
  sees(pattern) {
    return until(pattern, async () => {
      this.said = "";
      this.types("who");
      await sleep(200);
      return this.said.match(pattern);
    });
  }

  // What is on the teacher's disk, for one pupil.
  entries(name, outcome) {
    const folder = path.join(this.folder, "profiles");
    const file = readdirSync(folder).find((it) => it.startsWith(`${name.toLowerCase()}-`) && it.endsWith(".jsonl"));
    return readFileSync(path.join(folder, file), "utf8").trim().split("\n").map(JSON.parse).filter((it) => it.outcome === outcome);
  }

  // At the address that the QR code holds, unless another is given.
  async device(options = {}, address = `${this.address}#${this.code}`) {
    const pupil = await Pupil.open(this.browser, options, address);
    this.pupils.push(pupil);
    return pupil;
  }

  async pupil(name, options, who = "I can read") {
    const pupil = await this.device(options);
    await pupil.isCalled(name);
    await pupil.press(who);
    await pupil.page.getByRole("banner").getByText(name).waitFor();
    return pupil;
  }
}

export class Pupil extends Visitor {
  static async open(browser, options, address) {
    const pupil = new Pupil();
    pupil.context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-GB", ...options });
    pupil.context.setDefaultTimeout(PATIENCE);
    pupil.context.on("request", (request) => pupil.requests.push(request.url()));
    pupil.context.on("weberror", (error) => pupil.errors.push(error.error().message));
    pupil.hasTouch = options.hasTouch;
    pupil.page = await pupil.context.newPage();
    await pupil.page.goto(address);
    await pupil.isReady();
    return pupil;
  }

  async isCalled(name) {
    await this.page.getByRole("textbox").fill(name);
    await this.page.keyboard.press("Enter");
    await this.sees(name);
  }

  async press(name) {
    await this.button(name).and(this.page.locator("[data-key]")).scrollIntoViewIfNeeded();
    await super.press(name);
  }

  async tapSquare(name) {
    const at = await this.square(name);
    await (this.hasTouch ? this.tap(at) : this.page.mouse.click(at.x, at.y));
  }

  has(square, piece) {
    return this.page.getByRole("gridcell", { name: new RegExp(`^${square}, ${piece}`) }).waitFor();
  }

  text() {
    return this.page.getByRole("main").innerText();
  }
}
