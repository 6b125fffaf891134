// Has the JS SDK's client hold a short conversation: node client.mjs URL BINDING. It prints each state that it sees.

import { randomUUID } from "node:crypto";
import { GetTaskRequest, SendMessageRequest, TaskState } from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from "@a2a-js/sdk/client";
import { GrpcTransportFactory } from "@a2a-js/sdk/client/grpc";

const [url, binding] = process.argv.slice(2);
const transports = { JSONRPC: JsonRpcTransportFactory, "HTTP+JSON": RestTransportFactory, GRPC: GrpcTransportFactory };
const client = await new ClientFactory({ transports: [new transports[binding]()] }).createFromUrl(url);

const saying = (text, taskId) =>
  SendMessageRequest.fromJSON({ message: { messageId: randomUUID(), taskId, role: "ROLE_USER", parts: [{ text }] } });
const print = ({ status }) => status && console.log(TaskState[status.state]);

let taskId;
for await (const { payload } of client.sendMessageStream(saying("ask"))) {
  taskId ??= payload.value.id;
  print(payload.value);
}
print(await client.sendMessage(saying("42", taskId)));
const getTask = (id) => client.getTask(GetTaskRequest.fromJSON({ id }));
print(await getTask(taskId));
await getTask("unknown").catch((error) => console.log(error.name.replace(/^.*(?=TaskNotFound)/, "")));
process.exit();
