import { useEffect, useState } from "preact/hooks";
import type { Report } from "../engine/api";
import type { Engine } from "../engine/engine";
import type { Handwork } from "../lifecycle/handwork";
import { encodeLink } from "../share/link";
import { maskShared } from "../share/mask";
import { sharedFrom } from "../share/shared";
import { siteUrl } from "../site";
import { Icon } from "../ui/icon";
import type { Settings } from "./settings";
import { STRINGS } from "./strings";

interface Props {
  engine: Engine;
  settings: Settings;
  text: string;
  report: Report;
  hasTimeline: boolean;
  position: number | undefined;
  handwork: Handwork | undefined;
}

/** A real link, so that it can be copied too; that is also why credentials are masked in it. */
export function OpenLink({ engine, settings, text, report, hasTimeline, position, handwork }: Props) {
  const [fragment, setFragment] = useState("");

  useEffect(() => {
    let current = true;
    const shared = sharedFrom(text, settings.options, hasTimeline ? "Task" : report.documents[0]?.type);
    if (settings.message) shared.message ??= { text: settings.message };
    if (text === settings.text && !handwork) shared.example = true;
    maskShared(engine, { ...shared, position, handwork }, settings.lang)
      .then((result) => encodeLink(result.shared))
      .then(
        (encoded) => current && setFragment(encoded),
        () => setFragment(""),
      );
    return () => {
      current = false;
    };
  }, [report, position, handwork]);

  if (!fragment) return null;
  const playground = siteUrl(settings.lang === "zh" ? "index.html?lang=zh" : "index.html");
  return (
    <a class="button quiet small" href={playground + fragment} target="_blank" rel="noopener noreferrer">
      {STRINGS[settings.lang].open}
      <Icon name="external" />
    </a>
  );
}
