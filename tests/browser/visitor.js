// Somebody at the site in a real Chromium. They find things by role and name, and press where those are on the screen.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { PATIENCE, Server, onPath, until } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
// The program takes a quicker second press on the same spot for a double tap.
const BETWEEN_PRESSES = 650;
const LONGEST_FRAME = 3000;

export class Visitor {
  requests = [];
  errors = [];

  // The test's end closes it, and fails if the page had an error or asked any other host for anything.
  static async start(test, options = {}) {
    const visitor = new Visitor();
    const server = (visitor.server = await Server.start());
    const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
    const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
    visitor.context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-GB", ...options });
    visitor.context.setDefaultTimeout(PATIENCE);
    visitor.context.on("request", (request) => visitor.requests.push(request.url()));
    visitor.context.on("weberror", (error) => visitor.errors.push(error.error().message));
    visitor.hasTouch = options.hasTouch;
    visitor.page = await visitor.context.newPage();
    test.after(async () => {
      await browser.close();
      server.unplug();
      assert.deepEqual(visitor.errors, []);
      assert.deepEqual(visitor.requests.filter((url) => !url.startsWith("blob:") && !url.startsWith(server.address)), []);
    });
    return visitor;
  }

  async inAnotherTab() {
    return Object.assign(new Visitor(), this, { page: await this.context.newPage() });
  }

  async open(query = "") {
    // Going to the address that is open would be a reload.
    await this.page.goto("about:blank");
    await this.page.goto(this.server.address + query);
    await this.isReady();
  }

  // As a reader who has never been here.
  async begin() {
    await this.open();
    await this.press("I can read");
  }

  async reload() {
    await this.page.reload();
    await this.isReady();
  }

  async isReady() {
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    await this.page.getByRole("heading", { level: 1 }).waitFor({ state: "attached" });
  }

  // Waits for the live region to say it, and empties that.
  async hears(pattern) {
    const take = (live, source) => {
      const text = live.textContent;
      return new RegExp(source).test(text) && (live.replaceChildren(), text);
    };
    return until(pattern, () => this.page.getByRole("log").evaluate(take, pattern.source));
  }

  async sees(text) {
    await this.page.getByRole("main").getByText(text).first().waitFor({ state: "attached" });
  }

  // Every progress file, as IndexedDB holds it.
  progress() {
    return this.page.evaluate(async () => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("chess-tutor"));
      const store = database.transaction("files").objectStore("files");
      const [keys, chunks] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
      database.close();
      return chunks.filter((_, index) => /profiles.*jsonl$/.test(keys[index][0])).map((it) => new TextDecoder().decode(it)).join("");
    });
  }

  // Once the moves that lead in to it have been played.
  async position() {
    const read = () => this.page.getByRole("img", { name: /King on/ }).getAttribute("aria-label");
    return until("a board at rest", async () => {
      const before = await read();
      await sleep(LONGEST_FRAME);
      return before === (await read()) && before;
    });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true, disabled: false }).first();
  }

  // Its middle, once it has come to rest. The focus brings into view what is not.
  async placeOf(element) {
    let before;
    return until(`a place for ${element}`, async () => {
      const box = await element.boundingBox();
      if (box.height < 20) await element.focus();
      const isAtRest = JSON.stringify(box) === before;
      before = JSON.stringify(box);
      return isAtRest && box.height >= 20 && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
  }

  square(name) {
    return this.placeOf(this.page.getByRole("gridcell", { name: new RegExp(`^${name},`) }));
  }

  async press(name) {
    const at = await this.placeOf(this.button(name));
    await sleep(this.pressedAt + BETWEEN_PRESSES - Date.now() || 0);
    await (this.hasTouch ? this.tap(at) : this.page.mouse.click(at.x, at.y));
    this.pressedAt = Date.now();
  }

  // Tabs to the button with this name, and presses it.
  async pressByKeys(name) {
    await until(`the button ${name}`, async () => {
      await this.page.keyboard.press("Tab");
      return this.button(name).evaluate((button) => button === document.activeElement);
    });
    await this.page.keyboard.press("Enter");
  }

  async move(from, to) {
    const [start, end] = [await this.square(from), await this.square(to)];
    if (this.hasTouch) return this.swipe(start, end);
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async touch(...steps) {
    const screen = await this.context.newCDPSession(this.page);
    for (const [type, touchPoints, pause] of steps) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await sleep(pause ?? 0);
    }
  }

  // Held as long as a finger is: an instant tap hides faults.
  tap(at, milliseconds = 200) {
    return this.touch(["touchStart", [at], milliseconds], ["touchEnd", []]);
  }

  swipe(from, to) {
    const at = (share) => [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
    return this.touch(["touchStart", at(0)], ...[0.25, 0.5, 0.75, 1].map((share) => ["touchMove", at(share), 30]), ["touchEnd", []]);
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async upload(button, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return download.path();
  }
}
