import { counted, translations } from "../i18n/translations";

export const STRINGS = translations(
  {
    problems: "Problems",
    severity: { error: "Error", warning: "Warning", info: "Note" },
    place: (line: number, column: number) => `line ${line}, column ${column}`,
    event: (number: number, task: string) => (task ? `event ${number}, task ${task}` : `event ${number}`),
    times: (count: number) => `${count} times`,
    alsoAt: "Also at",
    morePlaces: (count: number) => `${count} more`,
    explain: "Explain",
    unsafe: "unsafe",
    unsafeHint: "This fix guesses or changes the meaning, so “Fix all” leaves it out. Check its result.",
    showMore: (count: number) => `Show ${counted(count, "more problem")}`,
    omitted: (count: number) => `${counted(count, "more problem")} not listed.`,
  },
  {
    problems: "问题",
    severity: { error: "错误", warning: "警告", info: "提示" },
    place: (line, column) => `第 ${line} 行，第 ${column} 列`,
    event: (number, task) => (task ? `第 ${number} 个事件，任务 ${task}` : `第 ${number} 个事件`),
    times: (count) => `共 ${count} 处`,
    alsoAt: "另见",
    morePlaces: (count) => `还有 ${count} 处`,
    explain: "查看说明",
    unsafe: "需确认",
    unsafeHint: "这项修复带有猜测或会改变原意，“全部修复”不会应用它。请核对结果。",
    showMore: (count) => `再显示 ${count} 个问题`,
    omitted: (count) => `另有 ${count} 个问题未列出。`,
  },
);
