// Runs the JS SDK's test agent until standard input closes. It prints its URL and its gRPC address.

import { once } from "node:events";
import { promisify } from "node:util";
import { AgentCard } from "@a2a-js/sdk";
import { createLegacyAwarePushNotificationSender } from "@a2a-js/sdk/compat/v0_3/server";
import { DefaultRequestHandler, InMemoryPushNotificationStore, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import { A2AService, grpcService } from "@a2a-js/sdk/server/grpc";
import { Server, ServerCredentials } from "@grpc/grpc-js";
import express from "express";
import { executor } from "./executor.mjs";

const app = express();
const server = app.listen(0, "127.0.0.1");
await once(server, "listening");
const url = `http://127.0.0.1:${server.address().port}`;

const grpcServer = new Server();
const grpcPort = await promisify(grpcServer.bindAsync).call(
  grpcServer,
  "127.0.0.1:0",
  ServerCredentials.createInsecure(),
);
const grpcAddress = `127.0.0.1:${grpcPort}`;

const card = AgentCard.fromJSON({
  name: "JS test agent",
  description: "Echoes messages.",
  version: "1.0.0",
  supportedInterfaces: [
    { url: `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    { url: `${url}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
    { url: grpcAddress, protocolBinding: "GRPC", protocolVersion: "1.0" },
    { url: `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: "0.3" },
    { url: `${url}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "0.3" },
  ],
  capabilities: { streaming: true, pushNotifications: true, extendedAgentCard: true },
  defaultInputModes: ["text/plain", "application/json"],
  defaultOutputModes: ["text/plain", "application/json"],
  skills: [{ id: "echo", name: "Echo", description: "Sends a message back.", tags: ["test"] }],
});

const webhooks = new InMemoryPushNotificationStore();
const defaultEventBuses = undefined;
const requestHandler = new DefaultRequestHandler(
  card,
  new InMemoryTaskStore(),
  executor,
  defaultEventBuses,
  webhooks,
  createLegacyAwarePushNotificationSender(webhooks),
  async () => card,
);

const options = { requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat: { enabled: true } };
app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }));
app.use("/rpc", jsonRpcHandler(options));
app.use("/rest", restHandler(options));
grpcServer.addService(A2AService, grpcService(options));

console.log(url, grpcAddress);
process.stdin.on("end", () => process.exit()).resume();
