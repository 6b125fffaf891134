import { card, pretty, variants } from "../support/documents.mjs";
import { editor, paste, preparePaste, timeUntil, verdict, withPlayground } from "../support/playground.mjs";
import { goal, table, time } from "../support/table.mjs";
import { medianOf } from "../support/timing.mjs";

const cardOf = (size, faulty) => variants(size, (count, seed) => pretty(card(count, seed, faulty)))[0];

/** Breaks the card with one key and fixes it with the next. */
async function keystroke(page) {
  await paste(page, cardOf(60e3), "ok");
  await page.press(editor, "ControlOrMeta+Home");
  await page.keyboard.press("ArrowRight");
  return medianOf(21, (turn) => {
    const [key, tone] = turn % 2 ? ["Backspace", "ok"] : [String(turn % 10), "error"];
    return timeUntil(page, verdict(tone), "keydown", () => page.keyboard.press(key));
  });
}

async function largePaste(page) {
  await paste(page, cardOf(2e3), "ok");
  const pasteIt = await preparePaste(page, cardOf(10e6, true));
  const pauses = await page.evaluateHandle(() => {
    const pauses = { last: performance.now(), longest: 0 };
    setInterval(() => {
      pauses.longest = Math.max(pauses.longest, performance.now() - pauses.last);
      pauses.last = performance.now();
    }, 4);
    return pauses;
  });
  const total = await timeUntil(page, verdict("error"), "paste", pasteIt);
  return { total, longest: (await pauses.jsonValue()).longest };
}

export default function () {
  const row = table("Editing in Chromium", "Measure", "Time", "Goal");
  return withPlayground(async (page) => {
    const ms = await keystroke(page);
    row("Keystroke to painted problems, 60 KB card", time(ms), goal("50 ms", ms < 50));
    const { total, longest } = await largePaste(page);
    row("Paste to painted problems, 10 MB faulty card", time(total), "");
    row("Longest pause of the page meanwhile", time(longest), goal("100 ms", longest <= 100));
  });
}
