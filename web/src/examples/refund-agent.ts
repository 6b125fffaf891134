// The cast of all examples: a refund agent, its card, and what it and its client send.

import type { Say } from "./example";

export const ENDPOINT = "https://refund.example/a2a";
export const IDS = { taskId: "T-17", contextId: "C-17" };

export const card = (say: Say) => ({
  name: say("Refund assistant", "退款资料助手"),
  description: say("Reads refund rules and gathers the evidence", "读取退款规则并整理依据"),
  version: "1.0.0",
  supportedInterfaces: [{ url: ENDPOINT, protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  capabilities: { streaming: false },
  defaultInputModes: ["text/plain"],
  defaultOutputModes: ["text/plain"],
  skills: [
    {
      id: "refund.read",
      name: say("Refund rule lookup", "退款规则读取"),
      description: say("Finds the rules that apply to an order", "按订单查询可用规则"),
      tags: ["refund"],
    },
  ],
});

export const question = (say: Say) => ({
  messageId: "M-17",
  role: "ROLE_USER",
  parts: [{ text: say("Which refund rules apply to O-17?", "查询O-17的退款规则") }],
});

export const followUp = (messageId: string, text: string) => ({
  messageId,
  ...IDS,
  role: "ROLE_USER",
  parts: [{ text }],
});

export const request = (id: number, method: string, params: object) => ({ jsonrpc: "2.0", id, method, params });
export const response = (id: number, result: object) => ({ jsonrpc: "2.0", id, result });

function status(state: string, second: number, words?: string) {
  return {
    state: `TASK_STATE_${state}`,
    message: words && { messageId: `A-${second}`, ...IDS, role: "ROLE_AGENT", parts: [{ text: words }] },
    timestamp: new Date(Date.UTC(2026, 2, 9, 8, 30, second)).toISOString().replace(".000", ""),
  };
}

/** `second` counts from the task's start. */
export const task = (state: string, second: number, words?: string) => ({
  id: IDS.taskId,
  contextId: IDS.contextId,
  status: status(state, second, words),
});

export const update = (state: string, second: number, words?: string) => ({
  statusUpdate: { ...IDS, status: status(state, second, words) },
});

export const chunk = (part: object, flags: { append?: true; lastChunk?: true }) => ({
  artifactUpdate: { ...IDS, artifact: { artifactId: "rules", parts: [part] }, ...flags },
});

/** The events that answer request `id`, as a server frames them. */
export const sse = (id: number, ...events: object[]) =>
  events.map((event) => `data: ${JSON.stringify(response(id, event))}\n\n`).join("");

export const jsonLines = (...values: object[]) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
