// The binary and the official SDKs' agents, for the tests of Connect.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { binary } from "../../build/built.mjs";
import { rootFolder } from "../../build/paths.mjs";
import { test as base } from "./test";

/** conformance/agents/agents.go says what they do. Both exit when their standard input closes. */
export const AGENTS = {
  go: ["go", "run", "./agents/serve"],
  js: [process.execPath, "agents/js/agent.mjs"],
} as const;

export interface Running {
  /** The address of its page. */
  url: string;
  /** Every URL that it printed up to that one. */
  printed: string[];
  process: ChildProcess;
}

interface Fixtures {
  /** Starts an SDK's agent, and gives its URL. */
  agent: (sdk: keyof typeof AGENTS) => Promise<string>;
  /** Runs a command of the binary on a free port, until it has printed the address of its page. */
  playground: (...args: string[]) => Promise<Running>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  agent: async ({}, use) => {
    const started: ChildProcess[] = [];
    await use(async (sdk) => {
      const [command, ...args] = AGENTS[sdk];
      const agent = spawn(command, args, { cwd: join(rootFolder, "conformance"), stdio: ["pipe", "pipe", "inherit"] });
      started.push(agent);
      const [line] = await once(agent.stdout, "data");
      return String(line).split(" ")[0] ?? "";
    });
    for (const agent of started) agent.stdin?.end();
  },
  playground: ({ hosts }, use) =>
    use(async (...args) => {
      const server = spawn(binary, [...args, "--addr", "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
      const printed: string[] = [];
      for await (const line of createInterface(server.stdout)) {
        printed.push(...(line.match(/http:\/\/\S+/g) ?? []));
        if (line.includes("?connect=")) break;
      }
      server.stdout.resume();
      const url = printed.at(-1) ?? "";
      hosts.push({ url, requests: [], close: async () => void server.kill() });
      return { url, printed, process: server };
    }),
});
