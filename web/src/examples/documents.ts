import { type Example, json } from "./example";
import { card, ENDPOINT, IDS, question, request } from "./refund-agent";
import { SIGNED } from "./signed";

export const REFUND: Example = {
  en: ["Refund assistant", "A valid card, message and task"],
  zh: ["退款资料助手", "合规的名片、消息和任务"],
  content: (say) => ({
    card: json(card(say)),
    message: json(question(say)),
    task: json({ id: IDS.taskId, contextId: IDS.contextId, status: { state: "TASK_STATE_SUBMITTED" } }),
    profile: "refund",
  }),
};

export const DOCUMENTS: Example[] = [
  REFUND,
  {
    en: ["Card with OAuth", "Two interfaces, streaming and scopes"],
    zh: ["带 OAuth 的名片", "两个接口、流式响应和授权范围"],
    content: (say) => ({
      card: json({
        ...card(say),
        supportedInterfaces: [
          ...card(say).supportedInterfaces,
          { url: `${ENDPOINT}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
        ],
        capabilities: { streaming: true, pushNotifications: true },
        securitySchemes: {
          shop: {
            oauth2SecurityScheme: {
              flows: {
                clientCredentials: {
                  tokenUrl: "https://login.refund.example/token",
                  scopes: { "refund.read": say("Read refund rules", "读取退款规则") },
                },
              },
            },
          },
        },
        securityRequirements: [{ schemes: { shop: { list: ["refund.read"] } } }],
      }),
    }),
  },
  {
    en: ["Card with common mistakes", "Wrong names and shapes, with fixes"],
    zh: ["常见错误的名片", "写错的名称和结构，附修复"],
    content: (say) => ({
      card: json({
        ...card(say),
        supportedInterfaces: [{ url: ENDPOINT, transport: "JSONRPC", protocolVersion: "1.0" }],
        capabilities: { streaming: "false" },
        defaultInputModes: ["text"],
        securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      }),
    }),
  },
  SIGNED,
  {
    en: ["A2A 0.3 card", "Valid, and ready to upgrade to 1.0"],
    zh: ["A2A 0.3 名片", "本身合规，可升级到 1.0"],
    content: (say) => ({
      card: json({
        protocolVersion: "0.3.0",
        url: ENDPOINT,
        preferredTransport: "JSONRPC",
        ...card(say),
        supportedInterfaces: undefined,
        capabilities: { streaming: true, stateTransitionHistory: true },
        securitySchemes: { key: { type: "apiKey", in: "header", name: "X-Shop-Key" } },
        security: [{ key: [] }],
      }),
    }),
  },
  {
    en: ["0.3 mixed with 1.0", "A new method around an old message"],
    zh: ["0.3 与 1.0 混用", "新的方法名，旧的消息写法"],
    content: (say) => ({
      message: json(
        request(1, "SendMessage", {
          message: { kind: "message", ...question(say), role: "user" },
        }),
      ),
    }),
  },
  {
    en: ["Request that the card rules out", "No streaming, and no images"],
    zh: ["名片不支持的请求", "不支持流式响应，也不收图片"],
    content: (say) => ({
      card: json(card(say)),
      message: json(
        request(1, "SendStreamingMessage", {
          message: { ...question(say), parts: [{ url: "https://shop.example/receipt.png", mediaType: "image/png" }] },
        }),
      ),
      tab: "message",
    }),
  },
];
