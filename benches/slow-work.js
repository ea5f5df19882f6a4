// The longest that the built site keeps the browser waiting while it prints, imports and proves.
// usage: node benches/slow-work.js PUZZLES.pgn

import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { Server, onPath } from "../tests/browser/server.js";

const server = await Server.start();
const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "en-GB" });
page.setDefaultTimeout(300_000);
/** @type {number[]} */
let waits = [];
await page.exposeFunction("waited", (/** @type {number} */ milliseconds) => waits.push(milliseconds));
// Only tasks of over 50 ms are reported.
await page.addInitScript(`new PerformanceObserver((list) => list.getEntries().forEach((it) => waited(it.duration))).observe({ type: "longtask" })`);
const button = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).first();
const press = (/** @type {string} */ name) => button(name).dispatchEvent("click");

/** @param {string} name @param {string} query @param {() => Promise<unknown>} work */
async function measure(name, query, work) {
  await page.goto(server.address + query);
  await page.locator("#curtain").waitFor({ state: "hidden" });
  await page.waitForTimeout(3000);
  waits = [];
  const start = performance.now();
  await work();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`${name}: ${seconds} s, ${waits.length} waits of over 50 ms, the longest ${Math.max(0, ...waits)} ms`);
}

await measure("a pack", "?page=class/21", () => Promise.all([page.waitForEvent("download"), press("Print the pack")]));
await measure("an import", "?page=import", async () => {
  await page.locator("#chooser").setInputFiles({ name: "puzzles.pgn", mimeType: "text/plain", buffer: readFileSync(process.argv[2]) });
  await button("Add to My lessons").waitFor({ state: "attached" });
});
await measure("a proof", "?page=editor", async () => {
  await press("Make an exercise");
  await press("Mate in 3");
  await page.getByRole("button", { name: "Mate in 3", pressed: true }).waitFor({ state: "attached" });
});
await browser.close();
server.unplug();
