// What the JS test agent does with a message; agents.go lists the commands.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import { AgentEvent } from "@a2a-js/sdk/server";

const agentMessage = (ids, text) => ({ ...ids, messageId: randomUUID(), role: "ROLE_AGENT", parts: [{ text }] });

function status(ids, state, text) {
  const message = text && agentMessage(ids, text);
  const status = { state: `TASK_STATE_${state}`, message, timestamp: new Date().toISOString() };
  return AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status }));
}

function artifact(ids, parts, flags) {
  const update = { ...ids, ...flags, artifact: { artifactId: "answer", parts } };
  return AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(update));
}

function chunks(ids, count) {
  return Array.from({ length: count }, (_, index) =>
    artifact(ids, [{ text: `chunk ${index + 1} ` }], { append: index > 0, lastChunk: index === count - 1 }),
  );
}

function outcome(ids, message, command, argument) {
  switch (command) {
    case "wait":
      return [];
    case "ask":
      return [status(ids, "INPUT_REQUIRED", "Which order?")];
    case "fail":
      return [status(ids, "FAILED", "It broke.")];
    case "chunks":
      return [...chunks(ids, Number(argument ?? 3)), status(ids, "COMPLETED")];
    default:
      return [artifact(ids, message.parts), status(ids, "COMPLETED")];
  }
}

const contextIds = new Map();
const stopWaiting = new Map();

export const executor = {
  async execute({ taskId, contextId, task, userMessage }, bus) {
    const message = Message.toJSON(userMessage);
    const [command, argument] = (message.parts?.[0]?.text ?? "").split(" ");
    if (command === "reply" && !task) {
      bus.publish(AgentEvent.message(Message.fromJSON(agentMessage({ contextId }, "Hello."))));
      return bus.finished();
    }
    contextIds.set(taskId, contextId);
    const ids = { taskId, contextId };
    const submitted = { id: taskId, contextId, status: { state: "TASK_STATE_SUBMITTED" }, history: [message] };
    bus.publish(AgentEvent.task(task ?? Task.fromJSON(submitted)));
    bus.publish(status(ids, "WORKING"));
    for (const event of outcome(ids, message, command, argument)) {
      if (message.metadata?.pauseMs) await sleep(message.metadata.pauseMs);
      bus.publish(event);
    }
    if (command === "wait") await new Promise((resolve) => stopWaiting.set(taskId, resolve));
    bus.finished();
  },

  async cancelTask(taskId, bus) {
    bus.publish(status({ taskId, contextId: contextIds.get(taskId) }, "CANCELED"));
    stopWaiting.get(taskId)?.();
    bus.finished();
  },
};
