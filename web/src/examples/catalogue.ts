import { DOCUMENTS } from "./documents";
import { LIFECYCLES } from "./lifecycles";
import { PASTES } from "./pastes";

export const GROUPS = [
  { title: { en: "Cards and messages", zh: "名片与消息" }, examples: DOCUMENTS },
  { title: { en: "Task lifecycles", zh: "任务生命周期" }, examples: LIFECYCLES },
  { title: { en: "Ways to paste", zh: "各种粘贴形式" }, examples: PASTES },
];

export const EXAMPLES = GROUPS.flatMap((group) => group.examples);
