import assert from "node:assert/strict";
import { startCaller } from "../../web/build/caller.mjs";
import { card, legacyCard, misnamedCard, pretty, variants } from "../support/documents.mjs";
import { editor, paste, timeUntil, verdict, withPlayground } from "../support/playground.mjs";
import { binary, execute, readEngine, save } from "../support/product.mjs";
import { bytes, table, time } from "../support/table.mjs";
import { clock, medianOf } from "../support/timing.mjs";

const click = (page, name) => () => page.getByRole("button", { name, exact: true }).click();

const fix = {
  name: "Fix a name in every skill",
  write: (count, seed) => pretty(misnamedCard(count, seed)),
  inNode: (call, text) => call("fix", { text }).valid,
  command: ["fix"],
  async inPage(page, text) {
    await paste(page, text, "error");
    return timeUntil(page, verdict("ok"), "click", click(page, "Fix all"));
  },
};

const upgrade = {
  name: "Upgrade a 0.3 card",
  write: (count, seed) => pretty(legacyCard(count, seed)),
  inNode: (call, text) => call("fix", { text, upgrade: true }).text.includes("supportedInterfaces"),
  command: ["fix", "--upgrade"],
  async inPage(page, text) {
    await paste(page, text, "warning");
    const ms = await timeUntil(page, ".diff .cm-editor", "click", click(page, "Upgrade to 1.0"));
    await click(page, "Cancel")();
    return ms;
  },
};

const complete = {
  name: "Complete a member at the end",
  write: (count, seed) => `${pretty(card(count, seed)).slice(0, -2)},\n  `,
  inNode: (call, text) => call("complete", { text, at: text.length }).items.length > 0,
  async inPage(page, text) {
    // Another verdict comes between, so that the last text's is not taken for this one's.
    await paste(page, pretty(card(1, 1)), "ok");
    await paste(page, text, "error");
    await page.press(editor, "ControlOrMeta+End");
    const ms = await timeUntil(page, ".cm-tooltip-autocomplete", "keydown", () => page.press(editor, "Control+Space"));
    await page.keyboard.press("Escape");
    return ms;
  },
};

export default async function () {
  const call = await startCaller(await readEngine());
  const row = table(
    "Fixing, upgrading and completing",
    "Operation",
    "Card",
    "Engine in Node",
    "Page, to paint",
    "Command line",
  );
  for (const { name, write, inNode, inPage, command } of [fix, upgrade, complete]) {
    for (const size of [2e3, 2e6]) {
      const texts = variants(size, write);
      const node = await clock((text) => assert(inNode(call, text), name), texts, { rounds: 3 });
      const page = await withPlayground((page) => medianOf(3, (turn) => inPage(page, texts[turn])));
      const files = texts.map((text, index) => save(`fix-${index}`, text));
      const native = command && (await clock((file) => execute(0, binary, ...command, file), files, { rounds: 3 }));
      row(name, bytes(size), time(node), time(page), command ? time(native) : "");
    }
  }
}
