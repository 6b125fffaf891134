import { DOCUMENTS } from "./documents";
import type { Example } from "./example";
import { LIFECYCLES } from "./lifecycles";
import { PASTES } from "./pastes";

const asText = (examples: Example[]) => examples.map((example): Example => ({ ...example, showsText: true }));

export const GROUPS = [
  { title: { en: "Cards and messages", zh: "名片与消息" }, examples: asText(DOCUMENTS) },
  { title: { en: "Task lifecycles", zh: "任务生命周期" }, examples: LIFECYCLES },
  { title: { en: "Ways to paste", zh: "各种粘贴形式" }, examples: asText(PASTES) },
];

export const EXAMPLES = GROUPS.flatMap((group) => group.examples);
