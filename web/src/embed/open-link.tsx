import { useEffect, useState } from "preact/hooks";
import type { Report } from "../engine/api";
import type { Engine } from "../engine/engine";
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
  report: Report | undefined;
  position: number | undefined;
}

/** A real link, so that it can be copied too; that is also why credentials are masked in it. */
export function OpenLink({ engine, settings, text, report, position }: Props) {
  const [fragment, setFragment] = useState("");

  useEffect(() => {
    if (!report) return;
    let current = true;
    const shared = sharedFrom(
      text,
      settings.options,
      settings.view === "lifecycle" ? "Task" : report.documents[0]?.type,
    );
    if (settings.message) shared.message ??= { text: settings.message };
    if (text === settings.text) shared.example = true;
    maskShared(engine, { ...shared, position }, settings.lang)
      .then((result) => encodeLink(result.shared))
      .then(
        (encoded) => current && setFragment(encoded),
        () => setFragment(""),
      );
    return () => {
      current = false;
    };
  }, [report, position]);

  if (!fragment) return null;
  return (
    <a class="button quiet small" href={siteUrl("index.html") + fragment} target="_blank" rel="noopener noreferrer">
      {STRINGS[settings.lang].open}
      <Icon name="external" />
    </a>
  );
}
