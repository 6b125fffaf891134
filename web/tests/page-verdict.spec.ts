import { question, request } from "../src/examples/refund-agent";
import {
  button,
  editor,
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

const CARD = indented(ownCard());
const STREAMING_REQUEST = indented(request(1, "SendStreamingMessage", { message: question((en) => en) }));

test("a double click applies one fix", async ({ page }) => {
  await paste(page, indented(ownCard({ name: 1, description: 2, version: 3 })));
  await expectRules(page, ["wrong-type", "wrong-type", "wrong-type"]);
  await page.locator("[data-fix]").first().click();
  await expectRules(page, ["wrong-type", "wrong-type"]);
  // The next problem's fix is now under the pointer.
  await page.locator("[data-fix]").first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.locator("[data-fix]").first().click();
  await expectText(page, indented(ownCard({ name: "1", description: "2", version: 3 })));
});

test("an upgrade that would change nothing says so and cannot be applied", async ({ page }) => {
  const code = `message = {"kind": "message", "messageId": "M-1", "role": "user", "parts": [{"kind": "text", "text": "Hi"}]}`;
  await paste(page, `import httpx\n\n${code}\nhttpx.post(url, json=message)\n`);
  await button(page, "Upgrade to 1.0").click();
  await expect(page.getByRole("dialog")).toContainText("nothing that it can change");
  await expect(button(page, "Apply the upgrade")).toBeDisabled();
  await expectAccessible(page);
});

test("the upgrade can keep a card's 0.3 interface", async ({ page }) => {
  await openExample(page, "A2A 0.3 card");
  await button(page, "Upgrade to 1.0").click();
  await page.getByRole("checkbox", { name: /older clients/ }).check();
  await expect(page.locator(".diff .cm-deletedChunk", { hasText: "preferredTransport" })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Apply the upgrade").click();
  await expect(editor(page)).toContainText(/"preferredTransport"/);
  await expect(editor(page)).toContainText(/"protocolVersion": "1.0"/);
  await expect(verdict(page)).not.toHaveAttribute("data-verdict", "error");
});

test("Fix all says when it removed a comment", async ({ page }) => {
  await paste(page, CARD.replace("{", "{ // ask Wei about this"));
  await button(page, "Fix all").click();
  await expect(notice(page)).toContainText(/Comments were removed/);
});

test("a request stays refused while the card has a syntax error, and the verdict says why", async ({ page }) => {
  await paste(page, CARD);
  await tab(page, "Message").click();
  await paste(page, STREAMING_REQUEST);
  await expectRules(page, ["not-offered"]);
  await expect(verdict(page)).toContainText(/checked against.*card/i);

  await tab(page, "Card").click();
  await paste(page, CARD.replace('"name":', '"name" @'));
  await tab(page, "Message").click();
  for (const _ of ["as typed", "after a reload"]) {
    await expect(verdict(page)).toContainText(/could not/i);
    await expect(verdict(page)).toHaveAttribute("data-verdict", "error");
    await expect(tab(page, "Message")).toHaveAccessibleName("Message no verdict");
    await page.reload();
  }
  await button(page, "Show the errors in “Card”").click();
  await expect(tab(page, "Card")).toHaveAttribute("aria-selected", "true");
});

test("a profile with errors shows in the verdict of the other tabs", async ({ page }) => {
  await paste(page, CARD);
  await tab(page, "Profile").click();
  await paste(page, '{"transitons": {}}');
  await tab(page, "Card").click();
  await expect(verdict(page)).toContainText(/profile/i);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "error");
});

test("the start of a card in the Card tab lists what it lacks", async ({ page }) => {
  await paste(page, '{"name": "X"}');
  await expect(page.locator(".problems")).toContainText("supportedInterfaces");
  await expect(page.locator(".problems")).toContainText("skills");
});

test("text around the value is an error in a .json file only", async ({ page }) => {
  const text = Buffer.from(`my card:\n${CARD}`);
  await openFile(page, "notes.txt", text);
  await expect(tab(page, "Card")).toHaveAccessibleName("Card 0 problems");
  await openFile(page, "card.json", text);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "error");
  await page.reload();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "error");
});

test("the verdict and the problems agree with the Signatures panel", async ({ page }) => {
  await openExample(page, "Signed card");
  await expect(page.locator("[data-status=verified]")).toBeVisible();
  await expect(page.locator("[data-rule=unverified-signature]")).toHaveCount(0);
  await expect(verdict(page)).toHaveAttribute("data-verdict", "ok");
  await editor(page).getByText('"1.0.0"').click();
  await page.keyboard.type("6");
  await expect(page.locator("[data-status=failed]")).toBeVisible();
  await expect(verdict(page)).toHaveAttribute("data-verdict", "error");
  await expect(page.locator(".problem[data-severity=error]")).toContainText(/signature/i);
});
