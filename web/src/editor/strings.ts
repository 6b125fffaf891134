import { translations } from "../i18n/translations";

export const STRINGS = translations(
  {
    unsafe: (title: string) => `${title} (unsafe)`,
    required: "required",
    section: (number: string) => `Specification §${number}`,
    /** CodeMirror's own words, by their English. */
    phrases: {} as Record<string, string>,
  },
  {
    unsafe: (title) => `${title}（需确认）`,
    required: "必填",
    section: (number) => `规范 §${number}`,
    phrases: {
      Find: "查找",
      Replace: "替换为",
      next: "下一个",
      previous: "上一个",
      all: "全部",
      "match case": "区分大小写",
      regexp: "正则表达式",
      "by word": "全字匹配",
      replace: "替换",
      "replace all": "全部替换",
      close: "关闭",
      "Go to line": "跳转到行",
      go: "跳转",
      Completions: "补全建议",
      "Control character": "控制字符",
      "$ unchanged lines": "$ 行未改动",
    },
  },
);
