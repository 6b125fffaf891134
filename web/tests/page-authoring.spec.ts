import { constants, generateKeyPairSync, type KeyObject, sign } from "node:crypto";
import {
  button,
  choose,
  clipboard,
  downloaded,
  editor,
  editorText,
  expectRules,
  expectText,
  indented,
  openExample,
  ownCard,
  paste,
  tab,
  test,
  verdict,
} from "./support/playground";
import { expect } from "./support/test";

const GOOD = indented(ownCard());
const MISNAMED = GOOD.replace("protocolBinding", "transport");

test("a fix is one click or one key, and one undo", async ({ page }) => {
  await paste(page, MISNAMED);
  await page.locator("[data-fix=safe]").click();
  await expectText(page, GOOD);
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page, MISNAMED);
  await expectRules(page, ["misnamed-member"]);
  await page.locator(".problem-message").press("Enter");
  await page.keyboard.press("ControlOrMeta+.");
  await expectText(page, GOOD);
});

test("Fix all leaves the unsafe fix, and copy and download restore the line endings", async ({ page }) => {
  const unnamed = (text: string) => text.replace(/ {2}"version".*\n/, "");
  const crlf = (text: string) => text.replaceAll("\n", "\r\n");
  const broken = unnamed(MISNAMED).replace("false", '"false"');
  await paste(page, crlf(broken));
  await button(page, "Fix all").click();
  await expectRules(page, ["missing-member"]);
  expect((await downloaded(page)).text).toBe(crlf(unnamed(GOOD)));
  await button(page, "Copy").first().click();
  expect(await clipboard(page)).toBe(crlf(unnamed(GOOD)));

  await expect(page.locator("[data-fix=unsafe]")).toContainText("unsafe");
  await page.locator("[data-fix=unsafe]").click();
  await expect(editor(page)).toContainText('"version"');
  for (const _ of ["unsafe fix", "all safe fixes"]) await page.keyboard.press("ControlOrMeta+z");
  await expectText(page, broken);
});

test("the upgrade shows its diff and notes, and changes the text only when applied", async ({ page }) => {
  await openExample(page, "A2A 0.3 card");
  const before = await editorText(page);
  await button(page, "Upgrade to 1.0").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("listitem").filter({ hasText: "stateTransitionHistory" })).toBeVisible();
  await expect(dialog.locator(".cm-deletedChunk").first()).toContainText("preferredTransport");
  await expect(dialog.locator(".cm-changedLine").first()).toContainText("supportedInterfaces");
  await button(page, "Cancel").click();
  await expectText(page, before);

  await button(page, "Upgrade to 1.0").click();
  await button(page, "Apply the upgrade").click();
  await expectRules(page, []);
  await expect(verdict(page)).toContainText("A2A 1.0");
  await button(page, "Undo").click();
  await expectText(page, before);
});

test("members and values complete in half-typed text, and a member has hover help", async ({ page }) => {
  await paste(page, '{"messageId": "M-1", "parts": [{"text": "Hi"}], ');
  await page.keyboard.type('"ro');
  await page.getByRole("option", { name: /^role/ }).click();
  await page.keyboard.press("Control+Space");
  await page.getByRole("option", { name: /^ROLE_USER/ }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("}");
  await expectText(page, '{"messageId": "M-1", "parts": [{"text": "Hi"}], "role": "ROLE_USER"}');
  await editor(page).getByText('"parts"').hover();
  await expect(page.locator(".cm-help")).toContainText(/Message\.parts.*Specification §/);
});

test("format indents, and a skeleton is valid", async ({ page }) => {
  await paste(page, '{"messageId":"M-1","role":"ROLE_USER","parts":[{"data":{"n":1.50}}]}');
  await button(page, "Format").click();
  await expect.poll(() => editorText(page)).toMatch(/^{\n {2}"messageId": "M-1",\n.*"n": 1\.50/s);
  await choose(page, "New from a skeleton", /^Artifact$/);
  await expect(verdict(page)).toContainText("Artifact");
  await expectRules(page, []);
});

test("the preview shows the card, with a curl command that passes our own check", async ({ page }) => {
  await openExample(page, "Card with OAuth");
  await tab(page, "Card preview").click();
  await expect(page.locator(".preview")).toContainText(/Refund assistant.*HTTP\+JSON.*OAuth.*Refund rule lookup/);
  await button(page, "Copy the command").click();
  await tab(page, "Message").click();
  await paste(page, await clipboard(page));
  await expect(verdict(page)).toContainText("curl command");
  await expectRules(page, []);
});

/** RFC 8785 for values without numbers. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, member) =>
    member?.constructor === Object
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );

function signature(alg: string, key: KeyObject, payload: object) {
  const encode = (text: string) => Buffer.from(text).toString("base64url");
  const header = encode(JSON.stringify({ alg, kid: alg, typ: "JOSE" }));
  const pss = alg.startsWith("PS") && {
    padding: constants.RSA_PKCS1_PSS_PADDING,
    saltLength: Number(alg.slice(2)) / 8,
  };
  const input = Buffer.from(`${header}.${encode(canonical(payload))}`);
  const bytes = sign(alg === "EdDSA" ? null : `sha${alg.slice(2)}`, input, { key, dsaEncoding: "ieee-p1363", ...pss });
  return { protected: header, signature: bytes.toString("base64url") };
}

test("signatures of all ten algorithms verify against a JWKS, and fail once the card changes", async ({ page }) => {
  const rsa = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const pairs = Object.entries({
    ES256: generateKeyPairSync("ec", { namedCurve: "P-256" }),
    ES384: generateKeyPairSync("ec", { namedCurve: "P-384" }),
    ES512: generateKeyPairSync("ec", { namedCurve: "P-521" }),
    EdDSA: generateKeyPairSync("ed25519"),
    ...Object.fromEntries(["RS256", "RS384", "RS512", "PS256", "PS384", "PS512"].map((alg) => [alg, rsa])),
  });
  const signatures = pairs.map(([alg, { privateKey }]) => signature(alg, privateKey, ownCard()));
  const keys = pairs.map(([kid, { publicKey }]) => ({ ...publicKey.export({ format: "jwk" }), kid }));
  await paste(page, indented(ownCard({ signatures })));
  await tab(page, "Signatures").click();
  await expect(page.locator("[data-status=no-key]")).toHaveCount(10);
  await page.getByLabel("Public key").fill(JSON.stringify({ keys }));
  await expect(page.locator("[data-status=verified]")).toHaveCount(10);
  await expect(page.locator(".signature pre").first()).toHaveText(canonical(ownCard()));
  await paste(page, indented(ownCard({ signatures, version: "6.6.6" })));
  await expect(page.locator("[data-status=failed]")).toHaveCount(10);
});

test("a PEM key shows the members that a signature leaves out", async ({ page }) => {
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  await paste(page, indented(ownCard({ price: "free", signatures: [signature("EdDSA", privateKey, ownCard())] })));
  await tab(page, "Signatures").click();
  await page.getByLabel("Public key").fill(String(publicKey.export({ type: "spki", format: "pem" })));
  await expect(page.locator("[data-status=partial]")).toContainText(/pruned.*Left unsigned\/price/);
});

test("without WebCrypto the panel says so and offers the single file", async ({ page }) => {
  await page.evaluate(() => Object.defineProperty(crypto, "subtle", { value: undefined }));
  await tab(page, "Signatures").click();
  await expect(page.getByText("withholds WebCrypto")).toBeVisible();
  await expect(page.getByRole("link", { name: "Download the single file" })).toHaveAttribute(
    "href",
    /a2a-playground.html$/,
  );
});
