import { encodeLink } from "../src/share/link";
import {
  button,
  choose,
  downloaded,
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
} from "./support/playground";
import { expect, expectAccessible, firstVerdict } from "./support/test";

const REST_CARD = indented(
  ownCard({
    supportedInterfaces: [{ url: "https://parcel.example/", protocolBinding: "HTTP+JSON", protocolVersion: "1.0" }],
  }),
);

test("an example never judges a paste: its untouched tabs and its profile go", async ({ page }) => {
  await tab(page, "Message").click();
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("x");
  await tab(page, "Card").click();
  await paste(page, REST_CARD);
  await expectRules(page, []);
  await expect(button(page, "spec")).toHaveAttribute("aria-pressed", "true");
  await tab(page, "Task or stream").click();
  await expectText(page, "");
  await tab(page, "Message").click();
  await expect(editor(page)).toContainText("M-17");

  await tab(page, "Card").click();
  await button(page, "refund").click();
  await expectRules(page, ["interface-not-allowed"]);
});

test("a paste outside the editor replaces the tab in front", async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), REST_CARD);
  await page.keyboard.press("ControlOrMeta+v");
  await expectText(page, REST_CARD);
  await expectRules(page, []);
});

test("undoing a paste brings the whole example back, and keeps the paste as a draft", async ({ page }) => {
  await paste(page, REST_CARD);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toContainText("Refund assistant");
  await expect(button(page, "refund")).toHaveAttribute("aria-pressed", "true");
  await expect(tab(page, "Message")).toHaveAccessibleName("Message 0 problems");
  await page.keyboard.type(" ");
  await choose(page, /^Drafts/, "Parcel tracker");
  await expectText(page, REST_CARD);
});

test("text survives an example, by undo and as a draft, also across a reload", async ({ page }) => {
  await paste(page, REST_CARD);
  await openExample(page, "Card with OAuth");
  await expect(notice(page)).toContainText("moved to Drafts");
  await editor(page).press("ControlOrMeta+z");
  await expectText(page, REST_CARD);

  await openExample(page, "Cancel");
  await openExample(page, "Markdown");
  await page.reload();
  await expect(editor(page)).toContainText("```json");
  await choose(page, "Drafts (1)", "Parcel tracker");
  await expectText(page, REST_CARD);
});

test("a reload straight after a key keeps the tabs and the profile, in this browser tab only", async ({ page }) => {
  await paste(page, REST_CARD);
  await button(page, "refund").click();
  await tab(page, "Message").click();
  await editor(page).pressSequentially("secret");
  await page.reload();
  await expectText(page, "secret");
  await editor(page).press("ControlOrMeta+z");
  await expectText(page, "secret");
  await tab(page, "Card").click();
  await expectRules(page, ["interface-not-allowed"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("secret");
});

test("a file, a skeleton and an edit of a built-in profile each leave a draft", async ({ page }) => {
  await paste(page, "first");
  await openFile(page, "second.txt", Buffer.from("second"));
  await expectText(page, "second");
  await choose(page, "New from a skeleton", /^Task$/);
  await expect(editor(page)).toContainText("TASK_STATE_");
  await tab(page, "Profile").click();
  await paste(page, '{"name": "third"}');
  await button(page, "refund").click();
  await expect(editor(page)).toContainText("transitions");
  await editor(page).pressSequentially(" ");
  await button(page, "Drafts (3)").click();
  await expect(page.locator(".draft")).toContainText(["third", "second", "first"]);
});

for (const [name, breakStorage] of Object.entries({
  throws: () => {
    for (const area of ["sessionStorage", "localStorage"]) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  "is full": () => {
    sessionStorage.clear();
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        sessionStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`where storage ${name}, the page works, says so, and asks before it is left`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.reload();
    await firstVerdict(page);
    await paste(page, REST_CARD);
    await expect(page.getByRole("alert").filter({ hasText: "a reload would lose it" })).toBeVisible();
    await openExample(page, "Cancel");
    await button(page, "Restore").click();
    await expectText(page, REST_CARD);

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    const dialog = await asked;
    expect(dialog.type()).toBe("beforeunload");
    await dialog.dismiss();
    expect(await editorText(page)).toBe(REST_CARD);
  });
}

test("a paste after the example takes its place", async ({ page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), REST_CARD);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.press("ControlOrMeta+v");
  await expectText(page, REST_CARD);
  await expectRules(page, []);
});

test("white space does not make an example the user's own", async ({ page }) => {
  for (const name of ["Message", "Profile"]) {
    await tab(page, name).click();
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.press("Enter");
  }
  await tab(page, "Card").click();
  await paste(page, REST_CARD);
  await expectRules(page, []);
  await tab(page, "Message").click();
  await expectText(page, "");
});

test("an example in a link makes way, and undoing any other link takes its profile back", async ({ page }) => {
  const linked = { card: { text: indented(ownCard({ name: "Linked" })) }, profile: "refund" };
  await page.goto(`/${await encodeLink({ ...linked, example: true })}`);
  await expectText(page, linked.card.text);
  await paste(page, REST_CARD);
  await expectRules(page, []);

  await page.goto(`/${await encodeLink(linked)}`);
  await expectText(page, linked.card.text);
  await editor(page).press("ControlOrMeta+z");
  await expectText(page, REST_CARD);
  await expect(button(page, "spec")).toHaveAttribute("aria-pressed", "true");
});

test("a draft too large to store leaves room for the others", async ({ page }) => {
  page.on("dialog", (dialog) => dialog.accept());
  await openFile(page, "large.txt", Buffer.from("a line of a log\n".repeat(350_000)));
  await expect(editor(page)).toContainText("a line of a log");
  await openExample(page, "Cancel");
  await tab(page, "Card").click();
  await paste(page, REST_CARD);
  await openExample(page, "Cancel");
  await page.reload();
  await choose(page, "Drafts (1)", "Parcel tracker");
  await expectText(page, REST_CARD);
});

test("undo brings back a file's name and line endings", async ({ page }) => {
  const file = { name: "a.json", text: REST_CARD.replaceAll("\n", "\r\n") };
  await openFile(page, file.name, Buffer.from(file.text));
  await expectText(page, REST_CARD);
  await paste(page, "{\n}");
  await page.keyboard.press("ControlOrMeta+z");
  expect(await downloaded(page)).toEqual(file);
});

test("one undo after an example brings every tab back, wherever the focus is", async ({ page }) => {
  await paste(page, REST_CARD);
  await tab(page, "Message").click();
  await editor(page).pressSequentially("typed");
  await openExample(page, "Cancel");
  await expect(button(page, "Examples")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page, "typed");
  await expect(button(page, /^Drafts/)).toHaveCount(0);

  // The typing is still there to undo, step by step.
  await editor(page).press("ControlOrMeta+z");
  await expectText(page, "");
  await tab(page, "Card").click();
  await expectText(page, REST_CARD);
  await tab(page, "Task or stream").click();
  await expectText(page, "");
});

test("a paste over the user's text is undone and redone", async ({ page }) => {
  await paste(page, "first");
  await paste(page, "second");
  await page.keyboard.press("ControlOrMeta+z");
  await expectText(page, "first");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expectText(page, "second");
});

test("one draft is discarded, and that can be undone", async ({ page }) => {
  for (const name of ["a.txt", "b.txt", "c.txt"]) {
    await openFile(page, name, Buffer.from(`text of ${name}`));
    await expectText(page, `text of ${name}`);
  }
  await button(page, "Drafts (2)").click();
  await expectAccessible(page);
  await page.getByRole("menuitem", { name: /^Discard .*a\.txt/ }).click();
  await button(page, "Drafts (1)").click();
  await expect(page.locator(".draft")).toContainText(["text of b.txt"]);
  await button(page, "Undo").click();
  await expect(button(page, "Drafts (2)")).toBeVisible();
});

test("a file keeps its name across a reload", async ({ page }) => {
  await openFile(page, "parcel.json", Buffer.from(REST_CARD));
  await expectText(page, REST_CARD);
  await page.reload();
  expect(await downloaded(page)).toEqual({ name: "parcel.json", text: REST_CARD });
});
