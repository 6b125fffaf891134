import { useLayoutEffect, useState } from "preact/hooks";
import type { Report } from "../engine/api";
import type { Engine } from "../engine/engine";
import { Icon } from "../ui/icon";
import { Annotations } from "./annotations";
import { authorNotices } from "./notices";
import { OpenLink } from "./open-link";
import { Results, ResultsWithTimeline } from "./results";
import type { Settings } from "./settings";
import { STRINGS } from "./strings";
import { useEditor } from "./use-editor";
import { useReport } from "./use-report";

interface Props {
  engine: Engine;
  root: ShadowRoot;
  settings: Settings;
  onReport(report: Report): void;
}

/** One live example: its text, what is wrong with it and, if asked for, its lifecycle. */
export function Example({ engine, root, settings, onReport }: Props) {
  const { lang, view, readOnly, message } = settings;
  const options = { ...settings.options, lang };
  const t = STRINGS[lang];
  const [text, setText] = useState(settings.text);
  const [position, setPosition] = useState(settings.position);
  const [handwork, setHandwork] = useState(settings.handwork);
  const { holder, editor } = useEditor({ root, text, label: settings.title || t.example, lang, readOnly }, edit);
  const { outcome, retry } = useReport(engine, text, options);
  const report = outcome?.report;

  useLayoutEffect(() => {
    if (!report) return;
    editor.showFindings(report.findings.filter(({ input }) => input === "text"));
    onReport(report);
  }, [editor, report]);

  function edit(changed: string) {
    setText(changed);
    setPosition(undefined);
  }

  function restore() {
    editor.setText(settings.text, "input");
    // The button goes away, and would take the focus with it.
    editor.view.focus();
  }

  const isAsWritten = text === settings.text;
  const hasTimeline = view === "lifecycle" || (view === "auto" && Boolean(report?.tasks.length));
  const subject = settings.title || (readOnly ? t.fixed : t.editable);
  const profile = options.profile?.trimStart().startsWith("{") ? t.ownProfile : options.profile;
  const source = {
    ...{ engine, lang, text, options, message, position, handwork },
    onPosition: setPosition,
    onHandwork: setHandwork,
    onHighlight: editor.highlight,
  };
  return (
    <>
      <div class="embed-bar">
        <span class="embed-subject">{subject}</span>
        {!outcome && <span class="muted">{t.checking}</span>}
        {settings.wrongOnPurpose && isAsWritten && <span class="chip warning">{t.wrong}</span>}
        {options.abridged && (
          <span class="chip" title={t.abridgedHint}>
            {t.abridged}
          </span>
        )}
        {profile && <span class="chip">{t.profile(profile)}</span>}
        {!isAsWritten && (
          <button type="button" class="button quiet small" onClick={restore}>
            <Icon name="reset" />
            {t.restore}
          </button>
        )}
        {report && <OpenLink {...{ engine, settings, text, report, hasTimeline, position, handwork }} />}
      </div>
      <div ref={holder} class={hasTimeline ? "embed-editor short" : "embed-editor"} />
      {isAsWritten && <Annotations annotations={settings.annotations} lang={lang} />}
      {authorNotices(settings, outcome?.text ?? text, report).map((notice) => (
        <p key={notice} class="callout error" role="alert">
          {notice}
        </p>
      ))}
      {outcome?.failure && (
        <p class="callout error embed-failure" role="alert">
          {t.failed(outcome.failure)}
          <button type="button" class="button small" onClick={retry}>
            {t.retry}
          </button>
        </p>
      )}
      {report && !hasTimeline && <Results {...{ report, editor, lang, readOnly }} />}
      {report && hasTimeline && <ResultsWithTimeline {...{ report, editor, lang, readOnly, source }} />}
    </>
  );
}
