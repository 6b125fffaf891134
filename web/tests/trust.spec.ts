// Sharing, signatures and comparing, in the page.

import { generateKeyPairSync, sign } from "node:crypto";
import { inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  button,
  editorText,
  expectRules,
  indented,
  ownCard,
  paste,
  shareLink,
  tab,
  test,
  verdict,
} from "./support/playground";
import { expect } from "./support/test";

const SECRET = "Zq7mNotAReal1";
const message = { messageId: "M-1", role: "ROLE_USER", parts: [{ text: "Hi" }] };

test("the dialog shows exactly what the link holds, and no log text is in it", async ({ page }) => {
  const request = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "SendMessage", params: { message } });
  await paste(page, `INFO logged in with ${SECRET}\nPOST /a2a HTTP/1.1\nX-Gate: ${SECRET}\n\n${request}\n`);
  await expect(page.locator("[data-rule=version-header]")).toBeVisible();
  const link = await shareLink(page);
  const sent = inflateSync(Buffer.from(link.split("#v1.")[1] ?? "", "base64url")).toString();
  expect(sent).not.toContain(SECRET);
  await expect(page.locator("[data-shared=card]")).toHaveValue(JSON.parse(sent).card.text);
  await expect(page.locator("[data-shared=card]")).toHaveValue(
    `POST /a2a HTTP/1.1\nX-Gate: REDACTED-1\n\n${request}\n`,
  );
  expect(await page.locator("[data-shared=markdown]").inputValue()).toContain("X-Gate: REDACTED-1");
  await expect(page.locator("[data-masked]")).toContainText("Masked: X-Gate.");
});

/** A card whose members are all in order and filled in, so that its JSON is its canonical form. */
function signedCard() {
  const sorted = (_: string, value: unknown) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  const encode = (text: string | Buffer) => Buffer.from(text).toString("base64url");
  const header = encode(JSON.stringify({ alg: "EdDSA", typ: "JOSE", kid: "k" }));
  const signature = sign(null, Buffer.from(`${header}.${encode(JSON.stringify(ownCard(), sorted))}`), privateKey);
  return {
    card: ownCard({ signatures: [{ protected: header, signature: encode(signature) }] }),
    key: JSON.stringify(publicKey.export({ format: "jwk" })),
  };
}

test("the verdict and the problems agree with the Signatures panel", async ({ page }) => {
  const { card, key } = signedCard();
  await paste(page, indented(card));
  await expectRules(page, ["unverified-signature"]);

  await paste(page, key);
  await expect(page.getByLabel("Public key")).toHaveValue(key);
  await expect(page.locator(".signature")).toHaveAttribute("data-status", "verified");
  await expect(page.locator("[data-verified-card]")).toContainText("Parcel trackerhttps://refund.example/a2a");
  await expectRules(page, []);

  await paste(page, indented({ ...card, name: "Forged" }));
  await expect(page.locator(".signature")).toHaveAttribute("data-status", "failed");
  await expectRules(page, ["failed-signature"]);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "error");

  await paste(page, indented({ ...card, "x-added": 1 }));
  await expect(page.locator(".signature")).toHaveAttribute("data-status", "partial");
  await expect(page.locator("[data-rule=weak-signature]")).toContainText("only part of the card");
});

const changes = (page: Page) => page.locator(".changes li");

test("a card is compared with one that is pasted or opened", async ({ page }) => {
  await paste(page, indented(ownCard()));
  await tab(page, "Compare").click();
  await page
    .getByLabel("The other card", { exact: true })
    .fill(indented(ownCard({ capabilities: { streaming: true } })));
  await expect(changes(page)).toHaveText([/^BreakingStreaming is no longer offered/]);
  await changes(page).getByRole("button").click();
  await expect.poll(() => page.evaluate(() => getSelection()?.toString())).toBe("false");

  await page.getByLabel("It is the later card").check();
  await expect(changes(page)).toHaveText([/^CompatibleStreaming is now offered/]);

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open the other card").click();
  const buffer = Buffer.from(`\ufeff${indented(ownCard({ skills: [] }))}`, "utf16le");
  await (await chooser).setFiles({ name: "new.json", mimeType: "application/json", buffer });
  await expect(changes(page)).toHaveText([/The skill "refund.read" is gone/]);
  expect(await editorText(page)).toBe(indented(ownCard()));

  await page.reload();
  await tab(page, "Compare").click();
  await expect(changes(page)).toHaveText([/The skill "refund.read" is gone/]);
});
