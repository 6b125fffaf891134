// Captures for the tests of the traffic view.

import { chunk, jsonLines, moved, opened, said } from "./runs";

const call = (id: number, method: string, params: object) => ({ jsonrpc: "2.0", id, method, params });
const answer = (id: number, result: object) => ({ jsonrpc: "2.0", id, result });

const asking = (words: string) => ({ messageId: `M-${words}`, role: "ROLE_USER", parts: [{ text: words }] });
const ask = (id: number, words: string) => call(id, "SendStreamingMessage", { message: asking(words) });

/** UUIDv7s that were made in the same minute, and so begin alike. */
const flight = "01a2d744-3c35-7a11-8000-ba692cc45df7";
const hotel = "01a2d744-3c36-7b02-8000-ec44db220a1b";
const taxi = "01a2d744-3c37-7c93-8000-60140caacc8d";

const elsewhere = (event: object) => JSON.parse(JSON.stringify(event).replaceAll("C-1", "C-2"));

/** Twelve events of three tasks at once. The flight and the hotel share a context. */
export const threeTasks = jsonLines([
  ask(1, "flight"),
  answer(1, opened(flight, [asking("flight")])),
  ask(2, "hotel"),
  ask(3, "taxi"),
  answer(2, opened(hotel, [asking("hotel")])),
  elsewhere(answer(3, opened(taxi, [asking("taxi")]))),
  answer(1, chunk({ name: "ticket", parts: [{ text: "Seat 4C" }] }, {}, flight)),
  answer(2, moved("WORKING", {}, hotel)),
  answer(2, chunk({ name: "voucher", parts: [{ text: "Room 12" }] }, {}, hotel)),
  answer(1, moved("COMPLETED", {}, flight)),
  answer(2, moved("COMPLETED", {}, hotel)),
  elsewhere(answer(3, moved("FAILED", { message: said("M-9", "AGENT", [{ text: "No cars" }], taxi) }, taxi))),
]);

const stream = (id: number, events: object[]) =>
  events.map((event) => `data: ${JSON.stringify(answer(id, event))}\n\n`).join("");

function entry(second: number, request: object, contentType: string, body: string) {
  const headers = (pairs: object) => Object.entries(pairs).map(([name, value]) => ({ name, value }));
  return {
    startedDateTime: new Date(Date.UTC(2026, 5, 1, 9, 0, second)).toISOString(),
    time: 250,
    request: {
      method: "POST",
      url: "https://agent.example/a2a",
      headers: headers({ "Content-Type": "application/json", "A2A-Version": "1.0", "X-Trace": `trace-${second}` }),
      postData: { mimeType: "application/json", text: JSON.stringify(request) },
    },
    response: { status: 200, headers: headers({ "Content-Type": contentType }), content: { text: body } },
  };
}

export const har = (entries: object[]) => JSON.stringify({ log: { version: "1.2", entries } });

const stray = (words: string, append: boolean) => chunk({ parts: [{ text: words }], colour: "red" }, { append });

/** Rows 3 to 5 repeat a warning, row 6 has a state with a safe fix, and row 8 is a list. */
export const faulty = har([
  entry(
    0,
    ask(1, "table"),
    "text/event-stream",
    stream(1, [
      opened(),
      stray("你好", false),
      stray(", table", true),
      stray(" booked", true),
      { statusUpdate: { taskId: "T-1", contextId: "C-1", status: { state: "completed" } } },
    ]).replace("你好", "\\u4f60\\u597d"),
  ),
  entry(
    2,
    call(2, "ListTasks", {}),
    "application/json",
    JSON.stringify(answer(2, { tasks: [], nextPageToken: "", pageSize: 50, totalSize: 0 })),
  ),
]);

/** Its third row ends in the middle of a string. */
export const cut = har([
  entry(0, ask(1, "table"), "text/event-stream", stream(1, [opened(), moved("WORKING")]).slice(0, -30)),
]);
