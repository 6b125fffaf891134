import type { Lang, Options } from "../engine/api";
import { langOf } from "../i18n/translations";
import type { Handwork } from "../lifecycle/handwork";
import type { CodeBlock } from "./code-block";

export type Theme = "light" | "dark";

/** A setting such as `card="#my-card"`, which takes its text from another element of the page. */
export interface Reference {
  setting: "card" | "task" | "profile" | "message";
  target: string;
  /** The element exists, and has text. */
  found: boolean;
}

/** Everything that makes one live example. */
export interface Settings extends CodeBlock {
  /** `auto` shows the timeline if the text has one. */
  view: "check" | "lifecycle" | "auto";
  options: Options;
  /** What the lifecycle view can send to the task. */
  message: string;
  /** Where the timeline opens, and the steps that were taken by hand. Only a shared link has them. */
  position?: number | undefined;
  handwork?: Handwork | undefined;
  lang: Lang;
  /** Undefined follows the host. */
  theme: Theme | undefined;
  readOnly: boolean;
  wrongOnPurpose: boolean;
  references: Reference[];
}

export interface Surroundings {
  /** The candidates for a setting, the most specific first. */
  values(name: string): (string | null | undefined)[];
  lang: string;
  textById(id: string): string | null;
}

export function readSettings(block: CodeBlock, { values, lang, textById }: Surroundings): Settings {
  // Highlighters use some of these names too (`data-lang="json"`), so foreign values are passed over.
  const read = <T extends string>(name: string, form = /^/) =>
    values(name).find((value) => typeof value === "string" && form.test(value)) as T | undefined;
  const readFlag = (name: string) => (read(name) ?? "false") !== "false";

  const references: Reference[] = [];
  function readText(setting: Reference["setting"]) {
    const value = read(setting);
    if (!value?.startsWith("#")) return value;
    const text = textById(value.slice(1));
    const found = Boolean(text?.trim());
    references.push({ setting, target: value, found });
    return found ? (text as string) : undefined;
  }

  const theme = read<Theme | "auto">("theme", /^(light|dark|auto)$/);
  return {
    ...block,
    title: block.title || (read("title") ?? ""),
    view: read<Settings["view"]>("view", /^(check|lifecycle|auto)$/) ?? "check",
    options: {
      as: read("type"),
      protocol: read("protocol"),
      profile: readText("profile"),
      card: readText("card"),
      task: readText("task"),
      expect: read("expect"),
      abridged: readFlag("abridged"),
      example: true,
    },
    message: readText("message") ?? "",
    lang: langOf(read("lang", /^(en|zh)\b/i) ?? lang),
    theme: theme === "auto" ? undefined : theme,
    readOnly: readFlag("readonly"),
    wrongOnPurpose: readFlag("wrong"),
    references,
  };
}
