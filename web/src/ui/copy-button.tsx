import { useEffect, useState } from "preact/hooks";
import type { Lang } from "../engine/api";
import { translations } from "../i18n/translations";
import { Icon } from "./icon";

const STRINGS = translations(
  { check: "Copied", error: "The browser refused to copy" },
  { check: "已复制", error: "浏览器拒绝了复制" },
);

interface Props {
  lang: Lang;
  label: string;
  text(): string | Promise<string>;
  /** Button classes; with `square` only the icon shows. */
  class?: string;
  disabled?: boolean;
}

/** Copies, and says whether that worked: browsers withhold the clipboard on plain HTTP. */
export function CopyButton({ lang, label, text, class: classes = "", disabled = false }: Props) {
  const [outcome, setOutcome] = useState<"check" | "error">();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(await text());
      setOutcome("check");
    } catch {
      setOutcome("error");
    }
  }

  const words = outcome ? STRINGS[lang][outcome] : label;
  return (
    <button type="button" class={`button ${classes}`} title={words} disabled={disabled} onClick={copy}>
      <Icon name={outcome ?? "copy"} />
      <span class={classes.includes("square") ? "visually-hidden" : ""} aria-live="polite">
        {words}
      </span>
    </button>
  );
}
