import { counted, translations } from "../i18n/translations";

export const STRINGS = translations(
  {
    title: "Share",
    link: "Link",
    about: "The link itself holds the tabs, the profile and the timeline position. Nothing is uploaded.",
    copyLink: "Copy link",
    masked: (count: number) => `${counted(count, "credential")} masked in what you share`,
    maskedHint: "Your own text is unchanged.",
    nothingMasked: "No credentials were found. Look the text over for other secrets before you share it.",
    tooLong: "This is too much text for a link. Download the tabs and share them as files.",
    localOnly: "This address is on your computer. Others add the part from # to their own playground's address.",
    report: "Bug report",
    reportHint: (tab: string) => `The “${tab}” tab, masked, with its problems.`,
    copyMarkdown: "Copy as Markdown",
    problems: {
      damaged: "This link is damaged, probably cut short when it was copied. Ask for it again.",
      oversized: "This link holds more than the playground opens (1 MB as a link, 64 MiB unpacked).",
      "too-new": "This link was made by a newer playground. Open it in the latest release.",
    },
    unknownRule: "This link names a rule example that does not exist here.",
  },
  {
    title: "分享",
    link: "链接",
    about: "各标签页的内容、规则集和时间线位置都保存在链接里，不会上传。",
    copyLink: "复制链接",
    masked: (count) => `分享的内容中已隐去 ${count} 处凭据`,
    maskedHint: "你自己的文本没有改动。",
    nothingMasked: "没有发现凭据。分享前请再确认文本中没有其他机密。",
    tooLong: "内容太多，放不进链接。请下载各标签页，以文件形式分享。",
    localOnly: "这个地址只在你的电脑上有效。其他人可把 # 起的部分接到自己的 Playground 地址后打开。",
    report: "问题报告",
    reportHint: (tab) => `“${tab}”标签页的内容及其问题，凭据已隐去。`,
    copyMarkdown: "复制为 Markdown",
    problems: {
      damaged: "链接已损坏，可能是复制时被截断了。请重新获取。",
      oversized: "链接的内容超出上限（链接 1 MB，解压后 64 MiB）。",
      "too-new": "这个链接来自更新版本的 Playground，请用最新版本打开。",
    },
    unknownRule: "链接指向的规则示例在这里不存在。",
  },
);
