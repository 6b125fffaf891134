import { generateKeyPairSync } from "node:crypto";
import {
  button,
  choose,
  editor,
  editorText,
  expectRules,
  expectText,
  indented,
  notice,
  openExample,
  openFile,
  ownCard,
  paste,
  tab,
  test,
  verdict,
} from "./support/playground";
import { expect, expectAccessible } from "./support/test";

test("every skeleton opens valid under its own type, and none becomes a draft", async ({ page }) => {
  await button(page, "New from a skeleton").click();
  await expect(page.getByRole("menuitem").first()).toBeVisible();
  const types = await page.getByRole("menuitem").allTextContents();
  expect(types.length).toBeGreaterThan(40);
  await page.keyboard.press("Escape");
  for (const type of types) {
    await choose(page, "New from a skeleton", new RegExp(`^${type}$`));
    await expect(verdict(page)).toContainText(`${type} · `);
    await expect(verdict(page)).toHaveAttribute("data-verdict", "ok");
  }
  await expect(button(page, /^Drafts/)).toHaveCount(0);

  await paste(page, indented(ownCard()));
  await expect(verdict(page)).toContainText("AgentCard");
  await expectRules(page, []);
});

test("skeletons and the editor's announcements are in Chinese on a page that a Chinese link opens", async ({
  page,
}) => {
  await page.goto("/?lang=zh");
  await expect(editor(page)).toContainText("退款资料助手");
  await choose(page, "从模板新建", /^AgentCard$/);
  await expect(editor(page)).toContainText("我的智能体");
  await page.keyboard.press("ControlOrMeta+f");
  await page.keyboard.type("skills");
  await page.keyboard.press("Enter");
  await expect(page.locator(".cm-announced")).toContainText("当前匹配");

  await button(page, "English").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("Enter indents, also between brackets", async ({ page }) => {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  for (const line of ["{", '"a": [', "1,"]) {
    await page.keyboard.type(line);
    await page.keyboard.press("Enter");
  }
  await page.keyboard.type("2");
  await expectText(page, '{\n  "a": [\n    1,\n    2\n  ]\n}');
});

test("completion goes on after the slash of a media type", async ({ page }) => {
  await paste(page, '{"defaultInputModes": [');
  await page.keyboard.type('"text/');
  await expect(page.getByRole("option", { name: /^image/ })).toHaveCount(0);
  await page.getByRole("option", { name: "text/markdown" }).click();
  await expectText(page, '{"defaultInputModes": ["text/markdown"');
});

test("F1 opens and reads out the help at the caret, and Escape closes it", async ({ page }) => {
  await editor(page).press("ControlOrMeta+Home");
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "F1"]) await page.keyboard.press(key);
  await expect(page.locator(".cm-help")).toContainText("AgentCard.name");
  await expect(page.locator(".cm-announced")).toContainText("AgentCard.name");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.locator(".cm-help")).toHaveCount(0);
});

test("an unsafe fix says so, and only a second press applies it", async ({ page }) => {
  const text = indented(ownCard({ version: undefined }));
  await paste(page, text);
  await page.locator("[data-rule=missing-member] .problem-message").click();
  await page.keyboard.press("ControlOrMeta+.");
  await expect(page.locator(".cm-unsafe-fix")).toContainText("unsafe");
  await expectAccessible(page);
  expect(await editorText(page)).toBe(text);
  await page.keyboard.press("ControlOrMeta+.");
  await expect(editor(page)).toContainText('"version"');
});

test("the preview shows a skill's own credentials and modes, and a request that suits them", async ({ page }) => {
  const skill = { ...ownCard().skills[0], inputModes: ["image/png"], securityRequirements: [{ schemes: { key: {} } }] };
  const securitySchemes = { key: { apiKeySecurityScheme: { location: "header", name: "X-Key" } } };
  await paste(page, indented(ownCard({ skills: [skill], securitySchemes })));
  await tab(page, "Card preview").click();
  await expect(page.locator(".skill")).toContainText(/header X-Key.*Acceptsimage\/png/);
  await expect(page.locator(".preview pre")).toContainText(/X-Key.*"mediaType": "image\/png"/s);
  await expectAccessible(page);
});

test("the signed example verifies in both languages, and its key goes with it", async ({ page }) => {
  await openExample(page, "Signed card");
  await expect(page.locator("[data-status=verified]")).toBeVisible();
  await button(page, "中文").click();
  await expect(editor(page)).toContainText("退款资料助手");
  await page.reload();
  await tab(page, "签名").click();
  await expect(page.locator("[data-status=verified]")).toBeVisible();
  await paste(page, indented(ownCard()));
  await expect(page.getByLabel("公钥")).toHaveValue("");
});

const { publicKey } = generateKeyPairSync("ed25519");
const PEM = String(publicKey.export({ type: "spki", format: "pem" }));
const JWKS = JSON.stringify({ keys: [publicKey.export({ format: "jwk" })] });

for (const [way, key, give] of [
  ["pasted over the card", PEM, paste],
  ["opened as a file", JWKS, (page, text) => openFile(page, "jwks.json", Buffer.from(text))],
  [
    "pasted on the Signatures panel",
    JWKS,
    async (page, text) => {
      await tab(page, "Signatures").click();
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.keyboard.press("ControlOrMeta+v");
    },
  ],
]) {
  test(`a key ${way} goes to the key field, and the card stays`, async ({ page }) => {
    await paste(page, indented(ownCard()));
    await give(page, key);
    await expect(page.getByLabel("Public key")).toHaveValue(key);
    await expect(notice(page)).toContainText("That is a key");
    await expectText(page, indented(ownCard()));
    await expect(button(page, /^Drafts/)).toHaveCount(0);
  });
}
