// This checkout beside the one that BASE names, on the other sections' inputs of 60 KB and more.

import { execFileSync, spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { rootFolder } from "../../web/build/paths.mjs";
import {
  card,
  events,
  legacyCard,
  list,
  message,
  misnamedCard,
  pretty,
  sse,
  task,
  variants,
} from "../support/documents.mjs";
import { saveCards } from "../support/folders.mjs";
import { forms } from "../support/forms.mjs";
import { largeInputs } from "../support/large-inputs.mjs";
import { save, scratch } from "../support/product.mjs";
import { bytes, goal, ratio, table, time } from "../support/table.mjs";
import { median, race } from "../support/timing.mjs";

const mostLoss = 1.1;
const rounds = 9;
// ROWS, a regular expression, chooses rows by their names.
const wanted = new RegExp(process.env.ROWS ?? "");

function comparison(title) {
  const row = table(`Beside the base: ${title}`, "Work", "Base", "This checkout", "Time over the base's", "Goal");
  return async (name, measure) => {
    if (!wanted.test(`${title}: ${name}`)) return;
    const [before, now] = await measure();
    row(name, time(before), time(now), ratio(now / before), goal(ratio(mostLoss), now / before <= mostLoss));
  };
}

async function compareModules(roots) {
  const modules = [];
  for (const root of roots) modules.push(await (await import(pathToFileURL(join(root, "dist/a2a.js")))).load());
  const compare = comparison("the module");
  const timed = (name, makeInputs, run) =>
    compare(name, () =>
      race(
        modules.map((a2a) => (input) => run(a2a, input)),
        makeInputs(),
        { rounds, warmUpMs: 500 },
      ),
    );
  const check = (a2a, text) => a2a.check(text);

  for (const [type, make] of Object.entries({ AgentCard: card, Task: task, Message: message })) {
    for (const size of [60e3, 2e6]) {
      for (const faulty of [false, true]) {
        const write = (count, seed) => pretty(make(count, seed, faulty));
        await timed(`${type}, ${bytes(size)}, ${faulty ? "faulty" : "valid"}`, () => variants(size, write), check);
      }
    }
  }
  for (const [name, write] of Object.entries(forms)) {
    for (const size of [1.01e6, 10.1e6]) await timed(`${name}, ${bytes(size)}`, () => variants(size, write), check);
  }
  for (const count of [10_000, 100_000]) {
    const streams = () => list(2, (seed) => Buffer.from(sse(events(count, seed))).toString());
    await timed(`Replay ${count.toLocaleString("en-US")} events`, streams, (a2a, text) => a2a.replay(text).close());
  }
  await timed(
    "Fix, 2 MB",
    () => cardsOf(misnamedCard),
    (a2a, text) => a2a.fix(text),
  );
  await timed(
    "Upgrade, 2 MB",
    () => cardsOf(legacyCard),
    (a2a, text) => a2a.fix(text, { upgrade: true }),
  );
}

const cardsOf = (make) => variants(2e6, (count, seed) => pretty(make(count, seed)));

async function compareCommands(roots) {
  const compare = comparison("the command line");
  const timed = (name, makePath, ...args) => {
    const run = (root) => (path) => {
      const { status } = spawnSync(join(root, "bin/a2a-playground"), [...args, path], { stdio: "ignore" });
      if (status !== 0 && status !== 1) throw new Error(`${name} gave ${status} in ${root}`);
    };
    return compare(name, () => race(roots.map(run), [makePath()], { rounds }));
  };

  for (const [name, write] of Object.entries(forms)) {
    await timed(`${name}, 10 MB`, () => save("form", variants(10.1e6, write)[0]), "check");
  }
  for (const [name, , write] of largeInputs)
    await timed(name, () => save("large", write(1)), "check", "--format", "json");
  await timed("Past the limit, refused", () => save("large", Buffer.alloc(200e6, " ")), "check");
  await timed("A folder, valid", () => saveCards(false), "check");
  await timed("A folder, faulty", () => saveCards(true), "check");
  await timed("Fix, 2 MB", () => save("card", cardsOf(misnamedCard)[0]), "fix");
  await timed("Upgrade, 2 MB", () => save("card", cardsOf(legacyCard)[0]), "fix", "--upgrade");
}

async function compareNative(roots) {
  const programs = roots.map((root, index) => {
    const program = join(scratch, `native-${index}`);
    execFileSync("go", ["test", "-c", "-o", program], { cwd: join(root, "conformance") });
    return program;
  });
  function measure(program, input) {
    const args = ["-test.run", "^$", "-test.bench", `^BenchmarkNative$/^${input}$/^core$`, "-test.benchtime", "150ms"];
    return /([\d.]+) ns/.exec(execFileSync(program, args, { encoding: "utf8" }))[1] / 1e6;
  }

  const compare = comparison("`core.Check`");
  for (const type of ["card", "task", "message"]) {
    for (const size of ["60KB", "2MB"]) {
      await compare(`${type}, ${size}`, () => {
        const laps = list(rounds, () => programs.map((program) => measure(program, `${type}$/^${size}`)));
        return programs.map((_, index) => median(laps.map((lap) => lap[index])));
      });
    }
  }
}

export default async function () {
  const roots = [resolve(process.env.BASE), rootFolder];
  await compareModules(roots);
  await compareCommands(roots);
  await compareNative(roots);
}
