import { card, events, list, message, sse } from "./documents.mjs";

const json = JSON.stringify;
const withParts = (parts) => json({ ...message(1, 1), parts });

// Each is written at full size and at a tenth of it, and has the exit status that it must give.
export const largeInputs = [
  ["100,000 skills on one line", 0, (scale) => json(card(1e5 * scale, 1))],
  [
    "100,000 unknown members",
    0,
    (scale) => json({ ...card(1, 1), ...Object.fromEntries(list(1e5 * scale, (i) => [`member${i}`, i])) }),
  ],
  ["200,000 faults on one line", 1, (scale) => withParts(list(2e5 * scale, () => ({})))],
  ["A 20 MB `raw` part", 0, (scale) => withParts([{ raw: "QUJD".repeat(5e6 * scale) }])],
  ["A stream of 100,000 events", 0, (scale) => sse(events(1e5 * scale, 1))],
  ["5,000,000 numbers in a `data` part", 0, (scale) => withParts([{ data: list(5e6 * scale, (i) => i % 10) }])],
  [
    "20,000 parts nested 250 deep",
    0,
    (scale) =>
      withParts(list(2e4 * scale, () => ({ data: 0 }))).replaceAll(":0}", `:${"[".repeat(250)}${"]".repeat(250)}}`),
  ],
  ["100,000 tasks as JSON Lines", 0, (scale) => list(1e5 * scale, (i) => json(events(2, i)[0])).join("\n")],
  ["A card near the limit", 0, (scale) => json(card(2e5 * scale, 1))],
];
