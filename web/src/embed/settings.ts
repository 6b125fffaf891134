import type { Lang, Options } from "../engine/api";
import { langOf } from "../i18n/translations";

export type Theme = "light" | "dark";

/** Everything that makes one live example. */
export interface Settings {
  text: string;
  view: "check" | "lifecycle";
  options: Options;
  /** What the lifecycle view can send to the task. */
  message: string;
  lang: Lang;
  /** Undefined follows the host. */
  theme: Theme | undefined;
  readOnly: boolean;
  /** References such as `#my-card` that name nothing in the page. */
  missing: string[];
}

export interface Surroundings {
  /** The candidates for a setting, the most specific first. */
  values(name: string): (string | null | undefined)[];
  lang: string;
  textById(id: string): string | null;
}

export function readSettings(text: string, { values, lang, textById }: Surroundings): Settings {
  // Highlighters use some of these names too (`data-lang="json"`), so foreign values are passed over.
  const read = <T extends string>(name: string, form = /^/) =>
    values(name).find((value) => typeof value === "string" && form.test(value)) as T | undefined;

  const missing: string[] = [];
  function readText(name: string) {
    const value = read(name);
    if (!value?.startsWith("#")) return value;
    const found = textById(value.slice(1));
    if (found === null) missing.push(value);
    return found ?? undefined;
  }

  const theme = read<Theme | "auto">("theme", /^(light|dark|auto)$/);
  return {
    text,
    view: read<Settings["view"]>("view", /^(check|lifecycle)$/) ?? "check",
    options: {
      as: read("type"),
      protocol: read("protocol"),
      profile: readText("profile"),
      card: readText("card"),
      task: readText("task"),
    },
    message: readText("message") ?? "",
    lang: langOf(read("lang", /^(en|zh)\b/i) ?? lang),
    theme: theme === "auto" ? undefined : theme,
    readOnly: (read("readonly") ?? "false") !== "false",
    missing,
  };
}
