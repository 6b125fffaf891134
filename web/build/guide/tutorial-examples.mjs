// The tutorial's examples, by the id of their element. Only what people say in them is translated.

const WORDS = {
  en: {
    name: "Refund desk",
    description: "Looks up the refund rules for an order",
    skill: "Read refund rules",
    skillDescription: "Finds the rules that apply to an order",
    ask: "Can I return my order?",
    which: "Which order do you mean?",
    answer: "Order O-17, please.",
    ruling: ["O-17 can be returned", " until 30 June."],
    looking: "Looking up order O-17.",
    failure: "The order database did not answer within 30 seconds.",
  },
  zh: {
    name: "退款助手",
    description: "查询订单适用的退款规则",
    skill: "读取退款规则",
    skillDescription: "找出某个订单适用的规则",
    ask: "我的订单可以退货吗？",
    which: "请问是哪一个订单？",
    answer: "订单 O-17。",
    ruling: ["O-17 可以退货，", "截止日期是 6 月 30 日。"],
    looking: "正在查询订单 O-17。",
    failure: "订单数据库在 30 秒内没有响应。",
  },
};

const card = (words, { binding, streaming }) => `{
  "name": "${words.name}",
  "description": "${words.description}",
  "version": "1.0.0",
  "supportedInterfaces": [
    { "url": "https://refund.example/a2a",
      "${binding}": "JSONRPC", "protocolVersion": "1.0" }
  ],
  "capabilities": { "streaming": ${streaming} },
  "defaultInputModes": ["text/plain", "application/json"],
  "defaultOutputModes": ["text/plain"],
  "skills": [
    { "id": "refund.read", "name": "${words.skill}", "tags": ["refund"],
      "description": "${words.skillDescription}" }
  ]
}`;

const message = (words, role, part) => `{
  "messageId": "M-1",
  "role": "${role}",
  "parts": [
    { "text": "${words.ask}" },
    ${part}
  ]
}`;

const ids = { taskId: "T-17", contextId: "C-17" };
const status = (state, second, said) => ({
  state: `TASK_STATE_${state}`,
  message: said,
  timestamp: `2026-06-01T09:00:${String(second).padStart(2, "0")}Z`,
});
const said = (messageId, role, text) => ({ messageId, ...ids, role, parts: [{ text }] });
const opening = (words) => ({
  task: {
    id: ids.taskId,
    contextId: ids.contextId,
    status: status("SUBMITTED", 0),
    history: [said("M-1", "ROLE_USER", words.ask)],
  },
});
const update = (...details) => ({ statusUpdate: { ...ids, status: status(...details) } });
const chunk = (text, flags) => ({
  artifactUpdate: { ...ids, artifact: { artifactId: "ruling", parts: [{ text }] }, ...flags },
});
const lines = (events) => events.map((event) => JSON.stringify(event)).join("\n");

const rpc = (members) => ({ jsonrpc: "2.0", id: 1, ...members });
const sse = (results) => results.map((result) => `data: ${JSON.stringify(rpc({ result }))}\n\n`).join("");

export function examplesIn(lang) {
  const words = WORDS[lang];
  return {
    "good-card": card(words, { binding: "protocolBinding", streaming: "true" }),
    "broken-card": card(words, { binding: "transport", streaming: '"false"' }),
    "good-message": message(words, "ROLE_USER", '{ "data": { "order": "O-17" }, "mediaType": "application/json" }'),
    "wrong-message": message(words, "user", '{ "url": "https://shop.example/parcel.png", "mediaType": "image/png" }'),
    "new-task": '{ "id": "T-17", "contextId": "C-17", "status": { "state": "TASK_STATE_SUBMITTED" } }',
    "whole-run": lines([
      opening(words),
      update("WORKING", 1),
      update("INPUT_REQUIRED", 2, said("M-2", "ROLE_AGENT", words.which)),
      { message: said("M-3", "ROLE_USER", words.answer) },
      update("WORKING", 14),
      chunk(words.ruling[0]),
      chunk(words.ruling[1], { append: true, lastChunk: true }),
      update("COMPLETED", 16),
    ]),
    "reused-task": lines([opening(words), update("COMPLETED", 3), update("WORKING", 9)]),
    "refused-call": lines([
      rpc({
        method: "SendMessage",
        params: { message: { messageId: "M-1", role: "user", parts: [{ text: words.ask }] } },
      }),
      rpc({ error: { code: -32602, message: "Invalid parameters" } }),
    ]),
    "failed-task": lines([
      opening(words),
      update("WORKING", 1, said("M-2", "ROLE_AGENT", words.looking)),
      update("FAILED", 31, said("M-3", "ROLE_AGENT", words.failure)),
    ]),
    "cut-stream": sse([opening(words), update("WORKING", 1), chunk(words.ruling[0])]),
  };
}
