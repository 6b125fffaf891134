const threeDigits = (value) => Number(value.toPrecision(3)).toLocaleString("en-US", { maximumFractionDigits: 3 });

export function time(ms) {
  if (ms < 1) return `${threeDigits(ms * 1000)} µs`;
  return ms < 1000 ? `${threeDigits(ms)} ms` : `${threeDigits(ms / 1000)} s`;
}

export const bytes = (count) => (count < 1e6 ? `${threeDigits(count / 1e3)} KB` : `${threeDigits(count / 1e6)} MB`);
export const ratio = (value) => `${value.toFixed(2)}×`;
export const goal = (target, met) => `${target}: ${met ? "met" : "**missed**"}`;

/** Prints the heading of a Markdown table, and returns the function that prints a row. */
export function table(title, ...columns) {
  const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
  return row;
}
