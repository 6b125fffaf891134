// Prints what the JS SDK makes of a document: node read.mjs TYPE JSON [held | client]
import { AgentCard, Message, Task } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const [typeName, json, view] = process.argv.slice(2);
const type = { AgentCard, Message, Task }[typeName];
const document = JSON.parse(json);

if (view === "client") {
  const made = new ClientFactory().createFromAgentCard(document);
  console.log(
    await made.then(
      () => "connects",
      (error) => `refused: ${error.message}`,
    ),
  );
} else if (view === "held") {
  console.log(JSON.stringify(type.fromJSON(document)));
} else {
  console.log(JSON.stringify(type.toJSON(type.fromJSON(document))));
}
