import type { Example, Say } from "./example";
import { chunk, followUp, jsonLines, question, request, response, sse, task, update } from "./refund-agent";

const opening = [{ task: task("SUBMITTED", 0) }, update("WORKING", 1)];
const ask = (say: Say) => request(1, "SendStreamingMessage", { message: question(say) });
const answers = (id: number, ...events: object[]) => events.map((event) => response(id, event));
const ruling = (say: Say) =>
  chunk(
    { text: say("O-17 can be refunded in full until 30 March.", "O-17 在 3 月 30 日前可全额退款。") },
    { lastChunk: true },
  );
const replayed = (text: string) => ({ task: { text } });

export const LIFECYCLES: Example[] = [
  {
    en: ["Input required", "The agent asks, and the task goes on"],
    zh: ["需要补充输入", "智能体追问，任务随后继续"],
    content: (say) =>
      replayed(
        jsonLines(
          ask(say),
          ...answers(1, ...opening, update("INPUT_REQUIRED", 3, say("Has the parcel been opened?", "包裹拆封了吗？"))),
          request(2, "SendStreamingMessage", {
            message: followUp("M-18", say("No, it is sealed.", "没有，还未拆封。")),
          }),
          ...answers(2, { task: task("WORKING", 41) }, ruling(say), update("COMPLETED", 44)),
        ),
      ),
  },
  {
    en: ["Authorization", "The task waits for a sign-in"],
    zh: ["需要授权", "任务等待用户登录"],
    content: (say) =>
      replayed(
        sse(
          1,
          ...opening,
          update(
            "AUTH_REQUIRED",
            2,
            say("Sign in to the shop so that I can read the order.", "请先登录商城，我才能读取订单。"),
          ),
          update("WORKING", 95),
          ruling(say),
          update("COMPLETED", 97),
        ),
      ),
  },
  {
    en: ["Chunked artifact", "One result, appended piece by piece"],
    zh: ["分块产物", "一份结果，逐块追加"],
    content: (say) =>
      replayed(
        sse(
          1,
          ...opening,
          chunk({ text: say("Sealed goods ", "未拆封的商品") }, {}),
          chunk({ text: say("can be returned ", "可在 30 天内") }, { append: true }),
          chunk({ text: say("within 30 days.", "申请退货。") }, { append: true }),
          chunk(
            { data: { order: "O-17", refund: { amount: 129, currency: "CNY" } } },
            { append: true, lastChunk: true },
          ),
          update("COMPLETED", 4),
        ),
      ),
  },
  {
    en: ["Cancel", "The client stops a working task"],
    zh: ["取消任务", "客户端中止进行中的任务"],
    content: (say) =>
      replayed(
        jsonLines(
          ask(say),
          ...answers(1, ...opening),
          request(2, "CancelTask", { id: "T-17" }),
          ...answers(1, update("CANCELED", 12)),
          response(2, task("CANCELED", 12)),
        ),
      ),
  },
  {
    en: ["Cut-off stream", "It ends while the task is working"],
    zh: ["中断的事件流", "任务还在进行，事件流却结束了"],
    content: (say) => replayed(sse(1, ...opening, chunk({ text: say("Sealed goods ", "未拆封的商品") }, {}))),
  },
  {
    en: ["Finished task reused", "A terminal state is final"],
    zh: ["复用已结束的任务", "终态之后不能再运行"],
    content: (say) => replayed(sse(1, ...opening, ruling(say), update("COMPLETED", 3), update("WORKING", 20))),
  },
];
