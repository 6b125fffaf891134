import { translations } from "../i18n/translations";

export const STRINGS = translations(
  {
    unsafe: (title: string) => `${title} (unsafe)`,
    confirmUnsafe: (title: string) =>
      `${title}: this fix is unsafe, since it guesses or changes the meaning. Press the keys again to apply it.`,
    noHelp: "There is no help for this place.",
    required: "required",
    section: (number: string) => `Specification §${number}`,
    /** CodeMirror's own words, by their English. */
    phrases: {} as Record<string, string>,
  },
  {
    unsafe: (title) => `${title}（需确认）`,
    confirmUnsafe: (title) => `${title}：这项修复带有猜测或会改变原意，需要确认。再按一次即可应用。`,
    noHelp: "这里没有可显示的帮助。",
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
      "current match": "当前匹配",
      "on line": "所在行",
      "replaced match on line $": "已替换第 $ 行的匹配",
      "replaced $ matches": "已替换 $ 处匹配",
      "Selection deleted": "已删除选中的内容",
      Diagnostics: "问题",
      "No diagnostics": "没有问题",
      "$ more lines": "另有 $ 行",
      Completions: "补全建议",
      "Control character": "控制字符",
      "$ unchanged lines": "$ 行未改动",
    },
  },
);
