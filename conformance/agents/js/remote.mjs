// Lets a test steer the JS SDK's client: node remote.mjs URL BINDING. Each line of standard input is a
// call, {id, method, params}. Each line of the output is one of its results, {id, result}, or its end, {id, error}.

import { createInterface } from "node:readline";
import * as sdk from "@a2a-js/sdk";
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from "@a2a-js/sdk/client";

const [url, binding] = process.argv.slice(2);
const transports = { JSONRPC: JsonRpcTransportFactory, "HTTP+JSON": RestTransportFactory };
const client = await new ClientFactory({ transports: [new transports[binding]()] }).createFromUrl(url);

async function* events(stream) {
  for await (const event of stream) yield sdk.StreamResponse.toJSON(event);
}

const wrapped = (result) =>
  result.status ? { task: sdk.Task.toJSON(result) } : { message: sdk.Message.toJSON(result) };

const methods = {
  SendStreamingMessage: (params) => events(client.sendMessageStream(sdk.SendMessageRequest.fromJSON(params))),
  SubscribeToTask: (params) => events(client.resubscribeTask(sdk.SubscribeToTaskRequest.fromJSON(params))),
  SendMessage: (params) => [client.sendMessage(sdk.SendMessageRequest.fromJSON(params)).then(wrapped)],
  GetTask: (params) => [client.getTask(sdk.GetTaskRequest.fromJSON(params)).then(wrapped)],
  CancelTask: (params) => [client.cancelTask(sdk.CancelTaskRequest.fromJSON(params)).then(wrapped)],
  ListTasks: (params) => [client.listTasks(sdk.ListTasksRequest.fromJSON(params))],
  CreateTaskPushNotificationConfig: (params) => [
    client.createTaskPushNotificationConfig(sdk.TaskPushNotificationConfig.fromJSON(params)),
  ],
  ListTaskPushNotificationConfigs: (params) => [
    client.listTaskPushNotificationConfig(sdk.ListTaskPushNotificationConfigsRequest.fromJSON(params)),
  ],
  DeleteTaskPushNotificationConfig: (params) => [
    client.deleteTaskPushNotificationConfig(sdk.DeleteTaskPushNotificationConfigRequest.fromJSON(params)),
  ],
};

async function call({ id, method, params }) {
  try {
    for await (const result of methods[method](params)) console.log(JSON.stringify({ id, result: result ?? {} }));
    console.log(JSON.stringify({ id }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: String(error) }));
  }
}

for await (const line of createInterface({ input: process.stdin })) call(JSON.parse(line));
process.exit();
