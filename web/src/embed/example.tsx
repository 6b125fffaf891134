import { useLayoutEffect, useState } from "preact/hooks";
import type { Report } from "../engine/api";
import type { Engine } from "../engine/engine";
import { Lifecycle } from "../lifecycle/lifecycle";
import { ProblemList } from "../problems/problem-list";
import { Verdict } from "../problems/verdict";
import { siteUrl } from "../site";
import { Icon } from "../ui/icon";
import { useLatest } from "../ui/use-latest";
import { OpenLink } from "./open-link";
import type { Settings } from "./settings";
import { STRINGS } from "./strings";
import { useEditor } from "./use-editor";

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
  const [position, setPosition] = useState<number>();
  const [failure, setFailure] = useState("");
  const { holder, editor } = useEditor({ root, text, label: t.example, lang, readOnly }, (changed) => {
    setText(changed);
    setPosition(undefined);
  });

  const report = useLatest(engine, "check", { text, ...options }, (error) => setFailure(error.message));
  useLayoutEffect(() => {
    if (!report) return;
    setFailure("");
    editor.showFindings(report.findings.filter(({ input }) => input === "text"));
    onReport(report);
  }, [editor, report]);

  function restore() {
    editor.setText(settings.text, "input");
    // The button goes away, and would take the focus with it.
    editor.view.focus();
  }

  const profile = options.profile?.trimStart().startsWith("{") ? t.ownProfile : options.profile;
  const notices = [...settings.missing.map(t.missing), ...(failure ? [t.failed(failure)] : [])];
  const rulesPage = siteUrl(lang === "zh" ? "rules.zh.html" : "rules.html");
  return (
    <>
      <div class="embed-bar">
        <span class="embed-subject">{report || failure ? (readOnly ? t.fixed : t.editable) : t.checking}</span>
        {profile && <span class="chip">{t.profile(profile)}</span>}
        {text !== settings.text && (
          <button type="button" class="button quiet small" onClick={restore}>
            <Icon name="reset" />
            {t.restore}
          </button>
        )}
        <OpenLink engine={engine} settings={settings} text={text} report={report} position={position} />
      </div>
      <div ref={holder} class={`embed-editor ${view}`} />
      {notices.map((notice) => (
        <p key={notice} class="callout error" role="alert">
          {notice}
        </p>
      ))}
      {report && !failure && (
        <div class="embed-result">
          <Verdict report={report} />
          <ProblemList
            lang={lang}
            findings={report.findings}
            omitted={report.omitted}
            onJump={(place) => place.input === "text" && editor.reveal(place)}
            onFix={readOnly ? undefined : (fix) => editor.applyEdits(fix.edits)}
            explain={({ rule }) => (
              <a class="embed-rule" href={`${rulesPage}#${rule}`} target="_blank" rel="noopener">
                {t.explain}
              </a>
            )}
          />
        </div>
      )}
      {view === "lifecycle" && (
        <div class="embed-lifecycle">
          <Lifecycle
            {...{ engine, lang, text, options, message, position }}
            onPosition={setPosition}
            onHighlight={editor.highlight}
          />
        </div>
      )}
    </>
  );
}
