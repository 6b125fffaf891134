import { type Example, pretty, type Say } from "./example";
import { PYTHON_PRINTOUT } from "./printout";
import { card, ENDPOINT, question, request, response, sse, task, update } from "./refund-agent";

const send = (say: Say) => JSON.stringify(request(1, "SendMessage", { message: question(say) }));
const ruling = (say: Say) => say("O-17 can be refunded.", "O-17 可以退款。");
const done = (say: Say) => JSON.stringify(response(1, { task: task("COMPLETED", 2, ruling(say)) }));
const lines = (...all: string[]) => ({ text: `${all.join("\n")}\n` });

export const PASTES: Example[] = [
  PYTHON_PRINTOUT,
  {
    en: ["curl command", "It forgets the A2A-Version header"],
    zh: ["curl 命令", "漏掉了 A2A-Version 请求头"],
    content: (say) => ({
      message: lines(
        `curl ${ENDPOINT} \\`,
        "  -H 'Content-Type: application/json' \\",
        "  -H 'Authorization: Bearer sample-token-17' \\",
        `  -d '${send(say)}'`,
      ),
    }),
  },
  {
    en: ["curl -i output", "Headers, then server-sent events"],
    zh: ["curl -i 的输出", "响应头，然后是 SSE 事件"],
    content: (say) => ({
      task: lines(
        "HTTP/1.1 200 OK",
        "Content-Type: text/event-stream",
        "",
        ": keep-alive",
        "",
        sse(1, { task: task("SUBMITTED", 0) }, update("WORKING", 1), update("COMPLETED", 2, ruling(say))),
      ),
    }),
  },
  {
    en: ["Log lines", "A request, and the error it met"],
    zh: ["日志", "一个请求，以及它收到的错误"],
    content: () => ({
      message: lines(
        "08:30:00 INFO  connected to refund.example",
        `08:30:00 DEBUG sent ${JSON.stringify(request(7, "GetTask", { id: "T-99" }))}`,
        `08:30:01 DEBUG received ${JSON.stringify({ jsonrpc: "2.0", id: 7, error: { code: -32001, message: "No task T-99" } })}`,
      ),
    }),
  },
  {
    en: ["HAR file", "Saved from a browser's network tab"],
    zh: ["HAR 文件", "从浏览器的网络面板导出"],
    content: (say) => {
      const mimeType = "application/json";
      const type = { name: "Content-Type", value: mimeType };
      const headers = [type, { name: "A2A-Version", value: "1.0" }];
      const entry = {
        request: { method: "POST", url: ENDPOINT, headers, postData: { mimeType, text: send(say) } },
        response: { status: 200, headers: [type], content: { mimeType, text: done(say) } },
      };
      return { task: lines(pretty({ log: { version: "1.2", entries: [entry] } })) };
    },
  },
  {
    en: ["Python dict", "Not JSON, though the content passes"],
    zh: ["Python 字典", "不是 JSON，但内容合规"],
    content: (say) => ({ card: lines(pretty(card(say)).replaceAll('"', "'").replace("false", "False")) }),
  },
  {
    en: ["Markdown", "A fenced block among prose"],
    zh: ["Markdown", "夹在正文中的代码块"],
    content: (say) => ({
      message: lines(say("This is what we send:", "我们发送的消息如下："), "", "```json", pretty(question(say)), "```"),
    }),
  },
];
