// A lesson in Firefox and in WebKit, through WebDriver. docs/architecture.md says what it needs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, onPath, until } from "./server.js";

const BROWSERS = {
  Firefox: ["geckodriver", { "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox"), prefs: { "webgl.force-enabled": true } } }],
  WebKit: ["WebKitWebDriver", {}],
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((closed) => probe.close(closed));
  return port;
}

async function drive(t, program, capabilities) {
  const port = await freePort();
  const driver = spawn(program, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body), headers: { "content-type": "application/json" } });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  t.after(() => call("", undefined, "DELETE").finally(() => driver.kill()));
  await until("the driver", () => call("/status").catch(() => false));
  base += `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  return call;
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  test(`a lesson is solved in ${name}, and is still solved after a reload`, async (t) => {
    const [server, call] = [await Server.start(), await drive(t, program, capabilities)];
    t.after(() => server.unplug());
    const run = (script, ...args) => call("/execute/sync", { script, args });
    const sees = (text) => until(text, () => run("return document.querySelector('main').textContent.includes(arguments[0])", text));
    const press = async (role, start) => {
      const find = `const it = [...document.querySelectorAll(arguments[0])].find((it) => it.textContent.startsWith(arguments[1]));
        const box = it?.getBoundingClientRect();
        return box?.height > 20 && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };`;
      // It must have come to rest, and the last press must be too long ago to make a double tap.
      const at = await until(start, async () => {
        const before = await run(find, role, start);
        await sleep(700);
        return JSON.stringify(before) === JSON.stringify(await run(find, role, start)) && before;
      });
      const actions = [{ type: "pointerMove", ...at }, { type: "pointerDown", button: 0 }, { type: "pause", duration: 100 }, { type: "pointerUp", button: 0 }];
      await call("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    };
    await call("/url", { url: `${server.address}?lang=en&open=welcome` });
    for (const [prompt, squares, answer] of [
      ["Move the piece to the star", "d2 d6"],
      ["Collect both stars", "b3 f3 f3 f7"],
      ["Step 3", ""],
      ["Step 4", "e7"],
      ["Step 5", "", "Choosing good moves"],
      ["Step 6", ""],
    ]) {
      await sees(prompt);
      for (const square of squares.split(" ").filter(Boolean)) await press("[role=gridcell]", `${square},`);
      if (answer) await press("button", answer);
      await press("button:not([aria-disabled])", "Next");
    }
    await sees("4 of 4");
    await call("/refresh", {});
    await sees("4 of 4");
  });
}
