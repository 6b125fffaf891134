import { translations } from "../i18n/translations";

export const STRINGS = translations(
  {
    example: "A2A example",
    profile: (name: string) => `Profile: ${name}`,
    ownProfile: "custom",
    editable: "Editable example",
    fixed: "Example",
    restore: "Restore",
    open: "Open in playground",
    checking: "Checking…",
    failed: (reason: string) => `The example could not be checked: ${reason}`,
    missing: (reference: string) => `The example refers to ${reference}, which is not in this page.`,
    damaged: "This example’s address is damaged, too long, or from a newer release.",
    explain: "About this rule",
  },
  {
    example: "A2A 示例",
    profile: (name) => `规则集：${name}`,
    ownProfile: "自定义",
    editable: "可编辑的示例",
    fixed: "示例",
    restore: "还原",
    open: "在 Playground 中打开",
    checking: "正在检查…",
    failed: (reason) => `无法检查这个示例：${reason}`,
    missing: (reference) => `示例引用了 ${reference}，但页面中没有这个元素。`,
    damaged: "这个示例的地址已损坏、过长，或来自更新的版本。",
    explain: "了解这条规则",
  },
);
