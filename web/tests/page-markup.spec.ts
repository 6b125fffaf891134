import { deflateSync } from "node:zlib";
import {
  button,
  editor,
  indented,
  notice,
  openExample,
  openFile,
  paste,
  shareLink,
  tab,
  test,
} from "./support/playground";
import { expect } from "./support/test";

// Short, so that messages quote it whole. Any element that it made would carry the attribute `x-bad`.
const MARKUP = "'><img x-bad src=x onerror=alert()>";
const SCRIPT = `</pre><script x-bad>alert()</script>${MARKUP}`;
const URL = `javascript:alert()//${MARKUP}`;

const header = Buffer.from(JSON.stringify({ alg: MARKUP, kid: MARKUP, jku: URL })).toString("base64url");
const card = {
  name: SCRIPT,
  description: SCRIPT,
  version: SCRIPT,
  [MARKUP]: SCRIPT,
  iconUrl: URL,
  provider: { organization: SCRIPT, url: URL },
  supportedInterfaces: [
    { url: `https://parcel.example/${MARKUP}`, protocolBinding: "JSONRPC", protocolVersion: "1.0", tenant: MARKUP },
    { url: URL, protocolBinding: MARKUP, protocolVersion: MARKUP },
  ],
  capabilities: { extensions: [{ uri: URL, description: SCRIPT, required: true }] },
  securitySchemes: { [MARKUP]: { apiKeySecurityScheme: { location: "header", name: MARKUP } } },
  securityRequirements: [{ schemes: { [MARKUP]: { list: [MARKUP] } } }],
  defaultInputModes: [MARKUP],
  defaultOutputModes: [MARKUP],
  skills: [1, 2].map(() => ({ id: MARKUP, name: SCRIPT, description: SCRIPT, tags: [MARKUP], examples: [SCRIPT] })),
  signatures: [{ protected: header, signature: "AAAA" }],
};
const parts = [{ text: SCRIPT }, { url: URL, filename: MARKUP, mediaType: MARKUP }, { data: { [MARKUP]: SCRIPT } }];
const message = {
  messageId: MARKUP,
  contextId: MARKUP,
  role: "ROLE_AGENT",
  parts,
  metadata: { [`token${MARKUP}`]: "secret" },
};
const task = {
  id: MARKUP,
  contextId: MARKUP,
  status: { state: "TASK_STATE_WORKING", message },
  artifacts: [{ artifactId: MARKUP, name: MARKUP, parts }],
};

test("markup and script stay text wherever the page shows them", async ({ page }) => {
  async function expectText(where: string) {
    await expect(page.locator(where).first()).toContainText("x-bad");
    await expect(page.locator('[x-bad], [href^="javascript"], [src^="javascript"]')).toHaveCount(0);
  }
  const shared = {
    card: { text: indented(card) },
    message: { text: indented(message), as: MARKUP },
    task: { text: indented(task) },
    profile: indented({ name: MARKUP, [MARKUP]: 1 }),
  };
  await page.goto(`/#v1.${deflateSync(JSON.stringify(shared)).toString("base64url")}`);
  await expectText(".problems");
  await page.locator("[data-rule=unknown-member]").getByRole("button", { name: "Explain" }).click();
  await expectText(".explanation");
  await editor(page).locator(".cm-lintRange-warning", { hasText: "x-bad" }).first().hover();
  await expectText(".cm-tooltip");
  await expectText(".lifecycle");
  await tab(page, "Conversation").click();
  await expectText(".lifecycle");
  await tab(page, "Card preview").click();
  await expectText(".preview");
  await tab(page, "Signatures").click();
  await page.getByLabel("Public key").fill(JSON.stringify({ kty: MARKUP, kid: MARKUP }));
  await expectText(".signature");
  await tab(page, "Message").click();
  await expectText(".editor-bar");
  await tab(page, "Profile").click();
  await expectText(".problems");
  await shareLink(page);
  await expect(page.locator("[x-bad]")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await tab(page, "Card").click();
  await openFile(page, MARKUP, Buffer.from([0xff, 0xc0, 0x80]));
  await expect(notice(page)).toBeVisible();
  await expectText(".notice");
  const old = { ...card, supportedInterfaces: undefined, url: URL, protocolVersion: "0.3.0" };
  await paste(page, indented({ ...old, capabilities: { stateTransitionHistory: MARKUP } }));
  await button(page, "Upgrade to 1.0").click();
  await expectText("dialog");
  await page.keyboard.press("Escape");
  await openExample(page, "Cancel");
  await button(page, /^Drafts/).click();
  await expectText(".drafts-menu");
});
