// The built site on loopback, below a sub-path, in a real Chromium.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const FOLDER = process.env.SITE ?? fileURLToPath(new URL("../../target/site", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const MAIN_BUTTON = [0x1f, 0x6b, 0x53];
const LIGHT_SQUARE = [0xef, 0xe3, 0xc8];
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
// Only a limit on hanging: nothing here measures speed.
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export async function until(what, find) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(150)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

function installedChromium() {
  const places = process.env.PATH.split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM ?? places.flatMap((place) => names.map((name) => path.join(place, name))).find(existsSync);
}

export class Visitor {
  requests = [];
  errors = [];
  // Set to serve the same files as a later version.
  version = null;

  // The test's end closes it, and fails if the page had an error or asked any other host for anything.
  static async start(test, options = {}) {
    const visitor = new Visitor();
    visitor.server = createServer((request, response) => visitor.serve(request, response));
    await new Promise((listening) => visitor.server.listen(0, "127.0.0.1", listening));
    visitor.address = `http://127.0.0.1:${visitor.server.address().port}/school/chess/`;
    const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
    const browser = await chromium.launch({ executablePath: installedChromium(), args });
    visitor.context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-GB", ...options });
    visitor.context.setDefaultTimeout(PATIENCE);
    visitor.context.on("request", (request) => visitor.requests.push(request.url()));
    visitor.easel = await browser.newPage();
    visitor.page = await visitor.context.newPage();
    visitor.page.on("pageerror", (error) => visitor.errors.push(error.message));
    test.after(async () => {
      await browser.close();
      visitor.unplug();
      assert.deepEqual(visitor.errors, []);
      assert.deepEqual(visitor.requests.filter((url) => !url.startsWith("blob:") && !url.startsWith(visitor.address)), []);
    });
    return visitor;
  }

  serve(request, response) {
    const built = readFileSync(path.join(FOLDER, "index.html"), "utf8").match(/start-(\d+)/)[1];
    const asked = new URL(request.url, this.address).pathname.match(/^\/school\/chess\/([^/]*)$/)?.[1];
    const file = path.join(FOLDER, asked?.replace(this.version ?? built, built) || "index.html");
    if (asked === undefined || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[path.extname(file)];
    const body = type ? readFileSync(file, "utf8").replaceAll(built, this.version ?? built) : readFileSync(file);
    response.writeHead(200, { "content-type": type ?? "application/octet-stream" }).end(body);
  }

  unplug() {
    this.server.close();
    this.server.closeAllConnections();
  }

  async open(query = "") {
    await this.page.goto(this.address + query);
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
  }

  // Waits for the live region to say it, and empties that.
  async hears(pattern) {
    const take = (live, source) => {
      const text = live.textContent;
      return new RegExp(source).test(text) && (live.replaceChildren(), text);
    };
    return until(pattern, () => this.page.locator("#live").evaluate(take, pattern.source));
  }

  progress() {
    return this.page.evaluate(() => Object.entries(localStorage).find(([name]) => name.endsWith(".jsonl"))?.[1] ?? "");
  }

  // The box round the runs of a colour that are too long to be text or outlines.
  patch(colour) {
    const scan = async ([png, colour]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (it) => it.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data, width } = canvas.getImageData(0, 0, image.width, image.height);
      let box, run = 0;
      for (let pixel = 0; pixel < data.length / 4; pixel++) {
        run = colour.every((value, channel) => Math.abs(data[4 * pixel + channel] - value) <= 2) ? run + 1 : 0;
        const [x, y] = [pixel % width, Math.floor(pixel / width)];
        if (run >= 24) box = { left: x - run + 1, top: y, ...box, right: x + 1, bottom: y + 1 };
      }
      return box;
    };
    const shoot = async () => (await this.page.screenshot({ scale: "css" })).toString("base64");
    return until(`a patch of ${colour}`, async () => this.easel.evaluate(scan, [await shoot(), colour]));
  }

  // For a board seen from White's side, gives the centre of a square by its name.
  async board() {
    const { left, top, bottom } = await this.patch(LIGHT_SQUARE);
    const size = (bottom - top) / 8;
    return (name) => ({ x: left + (name.charCodeAt(0) - 96.5) * size, y: top + (8.5 - name[1]) * size });
  }

  async mainButton() {
    const { left, top, right, bottom } = await this.patch(MAIN_BUTTON);
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  async drag(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async tap({ x, y }) {
    await this.page.touchscreen.tap(x, y);
  }

  async swipe(from, to) {
    const screen = await this.context.newCDPSession(this.page);
    const at = (share) => [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }];
    const moves = [0.25, 0.5, 0.75, 1].map((share) => ["touchMove", at(share)]);
    for (const [type, touchPoints] of [["touchStart", at(0)], ...moves, ["touchEnd", []]]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }

  // Tabs to the button with this name, and presses it. The page must have said all that it has to say.
  async press(name) {
    await until(`the button ${name}`, async () => {
      await this.page.keyboard.press("Tab");
      return name.test(await this.hears(/./));
    });
    await this.page.keyboard.press("Enter");
  }
}
