// One writer for each form of paste, as `variants` takes it.

import { events, message, pretty, sse } from "./documents.mjs";

const url = "https://agent.acme.dev/a2a";
const json = JSON.stringify;
const each = (write) => (count, seed) => events(count, seed).map(write).join("");
const request = (count, seed) => ({
  jsonrpc: "2.0",
  id: seed,
  method: "SendMessage",
  params: { message: message(count, seed) },
});
const streamHead = ["HTTP/1.1 200 OK", "Content-Type: text/event-stream", ""];
const prefixed = (prefix, lines) => lines.map((line) => `${prefix}${line}\r\n`).join("");
const postHead = [
  "POST /a2a HTTP/1.1",
  "Host: agent.acme.dev",
  "Content-Type: application/json",
  "A2A-Version: 1.0",
  "",
];

function harEntry(seed) {
  const headers = [
    { name: "Content-Type", value: "application/json" },
    { name: "A2A-Version", value: "1.0" },
  ];
  const reply = {
    jsonrpc: "2.0",
    id: seed,
    result: { message: { ...message(1, seed), role: "ROLE_AGENT", contextId: "C-1" } },
  };
  return {
    request: { method: "POST", url, headers, postData: { mimeType: "application/json", text: json(request(1, seed)) } },
    response: { status: 200, headers, content: { mimeType: "application/json", text: json(reply) } },
  };
}

// The first is the yardstick for the others.
export const forms = {
  JSON: (count, seed) => pretty(request(count, seed)),
  SSE: (count, seed) => sse(events(count, seed)),
  "JSON Lines": each((event) => `${json(event)}\n`),
  Array: (count, seed) => pretty(events(count, seed)),
  "Values in a row": each(pretty),
  "`curl -i`": (count, seed) => prefixed("", streamHead) + sse(events(count, seed)),
  "`curl -v`": (count, seed) =>
    `* Connected\n${prefixed("> ", postHead.with(0, "POST /message:stream HTTP/1.1"))}${prefixed("< ", streamHead)}${sse(events(count, seed))}`,
  "curl command": (count, seed) =>
    `curl ${url} -H 'Content-Type: application/json' -H 'A2A-Version: 1.0' -d '${json(request(count, seed))}'`,
  "Raw HTTP": (count, seed) => prefixed("", postHead) + json(request(count, seed)),
  HAR: (count, seed) =>
    pretty({ log: { version: "1.2", entries: Array.from({ length: count }, (_, i) => harEntry(seed + i)) } }),
  Markdown: each((event) => `Then came:\n\n\`\`\`json\n${json(event)}\n\`\`\`\n\n`),
  Log: each((event) => `2026-03-04 05:06:07 INFO received ${json(event)}\n`),
  "JSON in a string": (count, seed) => json(json(request(count, seed))),
  "Python literal": (count, seed) => pretty(request(count, seed)).replaceAll('"', "'"),
  "Trailing commas": (count, seed) => pretty(request(count, seed)).replace(/"\n/g, '",\n'),
};
