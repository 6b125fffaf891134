import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadModule } from "../build/built.mjs";
import { webFolder } from "../build/paths.mjs";
import { card } from "../src/examples/refund-agent";
import type { A2A } from "../src/library/types";
import { dist, expect, test } from "./support/test";

const faultyMessage = '{"messageId": "M-1", "role": "user", "parts": [{"text": "退款", "mediaType": "text/plain"}]}';
const task = { id: "T-1", contextId: "C-1", status: { state: "TASK_STATE_SUBMITTED" } };
const update = (state: string) => ({ statusUpdate: { taskId: "T-1", contextId: "C-1", status: { state } } });
const stream = [{ task }, update("TASK_STATE_WORKING"), update("TASK_STATE_COMPLETED")]
  .map((event) => `data: ${JSON.stringify(event)}\n\n`)
  .join("");

let a2a: A2A;
test.beforeAll(async () => {
  a2a = await loadModule();
});

test("check and fix answer synchronously", () => {
  const report = a2a.check(faultyMessage, { lang: "zh" });
  expect(report).toMatchObject({
    valid: false,
    findings: [{ pointer: "/role", message: expect.stringMatching(/[一-鿿]/) }],
  });
  expect(a2a.fix(faultyMessage)).toMatchObject({ valid: true, text: faultyMessage.replace("user", "ROLE_USER") });
});

test("step follows the profile", () => {
  const step = (profile: string) => a2a.step(JSON.stringify(task), ["TASK_STATE_COMPLETED"], { profile });
  expect(step("spec")).toMatchObject({ refusal: null, task: { status: { state: "TASK_STATE_COMPLETED" } } });
  expect(step("refund")).toMatchObject({ refusal: { rule: "transition-not-allowed" }, task });
});

test("step refuses states that are not a list of strings", () => {
  for (const states of ["TASK_STATE_WORKING", '["TASK_STATE_WORKING"]', undefined, [1]]) {
    expect(() => a2a.step(JSON.stringify(task), states as never)).toThrow(/array of strings/);
  }
});

test("step and replay keep every digit of a large integer", () => {
  const metadata = '"metadata":{"order":9007199254740993,"small":7,"share":0.5,"quoted":"9007199254740993"}';
  const text = JSON.stringify(task).replace(/}$/, `,${metadata}}`);
  const exact = { order: 9007199254740993n, small: 7, share: 0.5, quoted: "9007199254740993" };
  const stepped = a2a.step(text, ["TASK_STATE_WORKING"]);
  expect(stepped.text).toBe(text.replace("SUBMITTED", "WORKING"));
  expect(stepped.task?.metadata).toEqual(exact);
  expect(a2a.replay(text).taskAt(0)?.metadata).toEqual(exact);
});

test("the options of the command line change the verdict", () => {
  const valid = (text: string, options = {}) => a2a.check(text, options).valid;
  const excerpt = '{"name": "Refund desk", "capabilities": {}}';
  const elided = excerpt.replace(/}$/, ", ...}");
  const withNoise = `INFO ${JSON.stringify(task)}`;
  expect([valid(stream), valid(stream, { expect: "TASK_STATE_FAILED" })]).toEqual([true, false]);
  expect([valid(faultyMessage), valid(faultyMessage, { ignore: ["unknown-value"] })]).toEqual([false, true]);
  expect([valid(withNoise), valid(withNoise, { fileName: "task.json" })]).toEqual([true, false]);
  const as = "AgentCard";
  expect([valid(excerpt, { as, example: true }), valid(excerpt, { as, abridged: true })]).toEqual([false, true]);
  expect([valid(elided, { as }), valid(elided, { as, example: true })]).toEqual([false, true]);
  expect(() => a2a.check(stream, { ignore: "unknown-value" as never })).toThrow(/list/);
});

test("diff names the change that breaks clients", () => {
  const streaming = (isOn: boolean) => JSON.stringify({ ...card((en) => en), capabilities: { streaming: isOn } });
  expect(a2a.diff(streaming(true), streaming(false), { lang: "zh" })).toMatchObject({
    compatible: false,
    changes: [{ breaking: true, pointer: "/capabilities/streaming", message: expect.stringMatching(/[一-鿿]/) }],
  });
  expect(a2a.diff(streaming(false), streaming(true)).compatible).toBe(true);
  expect(a2a.diff(streaming(true), faultyMessage)).toMatchObject({ compatible: false, unread: "new" });
});

test("replay gives the events, and the task at each, until it is closed", () => {
  const replay = a2a.replay(stream);
  expect(replay.events().map(({ kind }) => kind)).toEqual(["task", "status", "status"]);
  expect(replay.taskAt(1)).toMatchObject({ id: "T-1", status: { state: "TASK_STATE_WORKING" } });
  expect(replay.frameAt(2).task?.state).toBe("TASK_STATE_COMPLETED");
  expect(() => replay.taskAt(3)).toThrow(RangeError);
  replay.close();
  expect(() => replay.taskAt(0)).toThrow(/closed/);
});

test("wrong arguments throw, and leave the engine running", () => {
  const replay = a2a.replay(stream);
  expect(() => a2a.check(faultyMessage, { as: "Postcard" })).toThrow(/Postcard/);
  expect(() => a2a.check(faultyMessage, { profile: "refnd" })).toThrow(/refnd/);
  expect(() => a2a.check(faultyMessage, { profil: "refund" } as never)).toThrow(/profil/);
  expect(() => a2a.check(task as never)).toThrow(TypeError);
  expect(replay.events(1, 2)).toHaveLength(1);
});

test("it runs in a browser, and adds no globals", async ({ page, host }) => {
  await page.goto((await host({ folder: dist, files: { "index.html": "<!doctype html>" } })).url);
  const outcome = await page.evaluate(async (text) => {
    const before = Object.keys(globalThis);
    const { load } = await import(`${location.href}a2a.js`);
    const { findings } = (await load()).check(text);
    return { findings, added: Object.keys(globalThis).filter((name) => !before.includes(name)) };
  }, faultyMessage);
  expect(outcome).toMatchObject({ findings: [{ pointer: "/role" }], added: [] });
});

test("npm pack gives a package that installs, has types and runs", () => {
  const cwd = mkdtempSync(join(tmpdir(), "a2a-package-"));
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { cwd, encoding: "utf8" }).trim();
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  writeFileSync(
    join(cwd, "use.ts"),
    `import { load, type Report } from "a2a-playground";
    const a2a = await load();
    const report: Report = a2a.check(${JSON.stringify(faultyMessage)}, { lang: "en" });
    // @ts-expect-error: the declarations know the languages
    () => a2a.check("", { lang: "fr" });
    console.log(report.findings[0].pointer);`,
  );
  run("npm", "install", "--offline", "--silent", run("npm", "pack", "--silent", dist));
  run(join(webFolder, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "use.ts");
  expect(run(process.execPath, "use.js")).toBe("/role");
  rmSync(cwd, { recursive: true });
});
