import assert from "node:assert/strict";
import { generateKeyPairSync, sign } from "node:crypto";
import { card, events, pretty, sse, variants } from "../support/documents.mjs";
import { paste, preparePaste, timeUntil, withPlayground } from "../support/playground.mjs";
import { binary, execute, loadModule, save } from "../support/product.mjs";
import { bytes, table, time } from "../support/table.mjs";
import { clock, median } from "../support/timing.mjs";

const { privateKey, publicKey } = generateKeyPairSync("ed25519");
const key = JSON.stringify(publicKey.export({ format: "jwk" }));
const base64url = (data) => Buffer.from(data).toString("base64url");
const inOrder = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

/** The card has no empty member, so that its sorted JSON is its canonical form. */
function signedCard(count, seed) {
  const { securityRequirements: _, ...unsigned } = card(count, seed);
  const header = base64url(JSON.stringify({ alg: "EdDSA", typ: "JOSE", kid: "bench" }));
  const signature = sign(null, Buffer.from(`${header}.${base64url(JSON.stringify(unsigned, inOrder))}`), privateKey);
  return pretty({ ...unsigned, signatures: [{ protected: header, signature: base64url(signature) }] });
}

const verify = {
  name: "Verify a signed card",
  write: signedCard,
  command: (file) => execute(0, binary, "verify", "--key", save("key.json", key), file),
  async inPage(page, text) {
    await paste(page, text, "ok");
    return timeUntil(page, '.signature[data-status="verified"]', "paste", await preparePaste(page, key));
  },
};

const earlierCard = pretty(card(4, 0));

const diff = {
  name: "Compare a card with an earlier one",
  write: (count, seed) => pretty(card(count, seed)),
  inModule: (a2a, text) => assert(a2a.diff(earlierCard, text).changes.length > 0),
  command: (file) => execute(1, binary, "diff", save("earlier.json", earlierCard), file),
  async inPage(page, text) {
    await paste(page, text, "ok");
    await page.getByRole("tab", { name: "Compare" }).click();
    const fillIn = () => page.getByLabel("The other card", { exact: true }).fill(earlierCard);
    return timeUntil(page, ".changes li", "input", fillIn);
  },
};

const mask = {
  name: "Mask a stream for sharing",
  write: (count, seed) =>
    `HTTP/1.1 200 OK\nContent-Type: text/event-stream\nSet-Cookie: visit=${seed}\n\n${sse(events(count, seed))}`,
  command: (file) => execute(0, binary, "mask", file),
  async inPage(page, text) {
    await paste(page, text, "ok");
    return timeUntil(page, "[data-masked]", "click", () => page.getByRole("button", { name: "Share" }).click());
  },
};

export default async function () {
  const a2a = await loadModule();
  const row = table(
    "Verifying, comparing and masking",
    "Operation",
    "Input",
    "Module",
    "Page, to paint",
    "Command line",
  );
  for (const { name, write, inModule, inPage, command } of [verify, diff, mask]) {
    for (const size of [2e3, 2e6]) {
      const texts = variants(size, write).slice(0, 3);
      const inNode = inModule ? time(await clock((text) => inModule(a2a, text), texts, { rounds: 3 })) : "";
      const painted = [];
      for (const text of texts) painted.push(await withPlayground((page) => inPage(page, text)));
      const files = texts.map((text, index) => save(`trust-${index}`, text));
      row(name, bytes(size), inNode, time(median(painted)), time(await clock(command, files, { rounds: 3 })));
    }
  }
}
