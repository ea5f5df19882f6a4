// The built site on loopback, below a sub-path.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const FOLDER = process.env.SITE ?? fileURLToPath(new URL("../../target/site", import.meta.url));
// Only a limit on hanging: nothing here measures speed.
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml" };

export async function until(what, find) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await sleep(150)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`never saw ${what}`);
}

export function onPath(...names) {
  return process.env.PATH.split(path.delimiter).flatMap((place) => names.map((name) => path.join(place, name))).find(existsSync);
}

export class Server {
  // Set to serve the same files as a later version.
  version = null;
  // Some hosts give nothing for a folder.
  servesFolders = true;

  static async start() {
    const server = new Server();
    server.http = createServer((request, response) => server.serve(request, response));
    await new Promise((listening) => server.http.listen(0, "127.0.0.1", listening));
    server.address = `http://127.0.0.1:${server.http.address().port}/school/chess/`;
    return server;
  }

  serve(request, response) {
    const built = readFileSync(path.join(FOLDER, "index.html"), "utf8").match(/(v\d+)\/start/)[1];
    const asked = new URL(request.url, this.address).pathname.match(/^\/school\/chess\/(.*)$/)?.[1];
    const file = path.join(FOLDER, asked?.replace(this.version ?? built, built) || "index.html");
    if (asked === undefined || !existsSync(file) || (asked === "" && !this.servesFolders)) return response.writeHead(404).end();
    const type = TYPES[path.extname(file)];
    const body = type ? readFileSync(file, "utf8").replaceAll(built, this.version ?? built) : readFileSync(file);
    response.writeHead(200, { "content-type": type ?? "application/octet-stream" }).end(body);
  }

  unplug() {
    this.http.close();
    this.http.closeAllConnections();
  }
}
