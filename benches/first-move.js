// Times a first visit to the built site, up to the learner's first move, at 10 Mbit/s with the CPU slowed four times.
// usage: node benches/first-move.js

import { chromium } from "playwright-core";
import { Server, onPath } from "../tests/browser/server.js";

const RUNS = 3;
const server = await Server.start();
for (let run = 0; run < RUNS; run++) {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
  const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, locale: "en-GB" });
  const tools = await page.context().newCDPSession(page);
  let bytes = 0;
  tools.on("Network.loadingFinished", (event) => (bytes += event.encodedDataLength));
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 });
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const start = performance.now();
  await page.goto(`${server.address}?open=welcome`);
  for (const name of [/^d2,/, /^d6,/]) await page.getByRole("gridcell", { name }).dispatchEvent("click", {}, { timeout: 120_000 });
  await page.getByRole("gridcell", { name: /^d6, white rook/ }).waitFor({ state: "attached" });
  console.log(`${((performance.now() - start) / 1000).toFixed(1)} s, ${(bytes / 1e6).toFixed(2)} MB`);
  await browser.close();
}
server.unplug();
