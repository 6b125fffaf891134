// Plays runs through the JS SDK's request handler. Standard input holds a list of runs, each a list of
// stream responses; the output holds, for each run, the task that was stored after each of them.

import { json } from "node:stream/consumers";
import { AgentCard, SendMessageRequest, StreamResponse, Task } from "@a2a-js/sdk";
import { DefaultRequestHandler, InMemoryTaskStore, ServerCallContext } from "@a2a-js/sdk/server";

const replacing = (value, old, now) => JSON.parse(JSON.stringify(value).replaceAll(old, now));

class RecordingStore extends InMemoryTaskStore {
  saved = [];

  save(task, context) {
    this.saved.push(replacing(Task.toJSON(task), task.id, "T-1"));
    return super.save(task, context);
  }
}

async function play(events) {
  const store = new RecordingStore();
  let id = "T-1";
  const executor = {
    async execute({ taskId }, bus) {
      id = taskId;
      while (events.length > 0 && !events[0].message) {
        const { payload } = StreamResponse.fromJSON(replacing(events.shift(), "T-1", id));
        bus.publish({ kind: payload.$case, data: payload.value });
      }
      bus.finished();
    },
  };
  const handler = new DefaultRequestHandler(AgentCard.fromJSON({ capabilities: {} }), store, executor);
  while (events.length > 0) {
    const request = SendMessageRequest.fromJSON(replacing(events.shift(), "T-1", id));
    await handler.sendMessage(request, new ServerCallContext());
  }
  return store.saved;
}

const stored = [];
for (const run of await json(process.stdin)) stored.push(await play(run));
console.log(JSON.stringify(stored));
