// The host on which loading is measured, by the tests and the benchmarks. Like many real ones it compresses only
// text, and has browsers ask again for every file. The link is modelled here, since Chromium's own throttling
// leaves out workers.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { fingerprint } from "../../build/paths.mjs";

const textTypes = { ".html": "text/html; charset=utf-8", ".css": "text/css", ".js": "text/javascript" };
const packetSize = 8192;

function prepare(name, content) {
  const type = textTypes[extname(name)];
  const body = type ? gzipSync(content) : content;
  const headers = {
    ...(type && { "Content-Encoding": "gzip" }),
    "Content-Type": type ?? "application/octet-stream",
    "Content-Length": body.length,
    "Cache-Control": "public, max-age=0, must-revalidate",
    ETag: `"${fingerprint(content)}"`,
  };
  return { body, headers };
}

/** All connections share the link. The function that it returns waits until that many bytes have gone through. */
function sharedLink(bitsPerSecond) {
  // Timers are late by a little, which the next packet makes up for.
  const slackMs = 4;
  let freeAt = 0;
  return async (bytes) => {
    freeAt = Math.max(freeAt, performance.now() - slackMs) + (8000 * bytes) / bitsPerSecond;
    const waitMs = freeAt - performance.now();
    if (waitMs > 0) await sleep(waitMs);
  };
}

/** Serves a folder, and `pages` beside it by name. `sentBefore(time)` counts the bytes of all answers begun by then. */
export async function startMeteredHost(folder, { pages = {}, bitsPerSecond = Infinity, latencyMs = 0 } = {}) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  const contents = [...names.map((name) => [name, readFileSync(join(folder, name))]), ...Object.entries(pages)];
  const files = new Map(contents.map(([name, content]) => [`/${name}`, prepare(name, content)]));
  const carry = sharedLink(bitsPerSecond);
  const answers = [];

  const server = createServer(async (request, response) => {
    const file = files.get(request.url.split("?")[0]);
    await sleep(latencyMs);
    if (!file) return void response.writeHead(404).end();
    if (request.headers["if-none-match"] === file.headers.ETag) return void response.writeHead(304).end();
    answers.push({ time: Date.now(), bytes: file.body.length + JSON.stringify(file.headers).length });
    response.writeHead(200, file.headers);
    for (let at = 0; at < file.body.length && !response.destroyed; at += packetSize) {
      const packet = file.body.subarray(at, at + packetSize);
      await carry(packet.length);
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    sentBefore: (time) => answers.filter((answer) => answer.time < time).reduce((sum, { bytes }) => sum + bytes, 0),
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}
