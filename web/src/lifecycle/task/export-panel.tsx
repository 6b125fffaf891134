import { useEffect, useState } from "preact/hooks";
import type { ExportFormat, Lang } from "../../engine/api";
import { CopyButton } from "../../ui/copy-button";
import { download } from "../../ui/download";
import { IconButton } from "../../ui/icon";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";
import { type OpenReplay, useTimeline } from "../use-timeline";
import { LongText } from "./long-text";

const fileNames: Record<ExportFormat, string> = {
  sse: "task.sse",
  jsonl: "task.jsonl",
  "mermaid-state": "states.mmd",
  "mermaid-sequence": "sequence.mmd",
};

/** A preview is made at every move, which for a longer run would hold up scrubbing. */
const mostPreviewed = 2000;

export function ExportPanel({ replay, frame }: ViewProps) {
  const { engine, lang, run } = replay;
  const {
    timeline,
    selection: { follow },
  } = run;
  const t = STRINGS[lang];
  const [format, setFormat] = useState<ExportFormat>("sse");
  const at = Math.min(frame.event.index, timeline.length - 1);
  const isDiagram = format.startsWith("mermaid");
  // A run that is too long to preview has its notes once it has been copied or saved.
  const [notes, setNotes] = useState<string[]>([]);
  useEffect(() => setNotes([]), [timeline, at, follow, format]);

  /** Asks anew, since the preview may still be that of the previous choice. */
  async function text() {
    const exported = await engine.call("export", { handle: timeline.handle, at, follow, format });
    setNotes(exported.notes);
    return exported.text;
  }

  if (!frame.task) return <p class="lc-empty">{t.noTask}</p>;
  return (
    <>
      <div class="lc-panel-bar">
        <fieldset class="segmented" aria-label={t.format}>
          {(Object.keys(fileNames) as ExportFormat[]).map((name) => (
            <button key={name} type="button" aria-pressed={name === format} onClick={() => setFormat(name)}>
              {t.formats[name]}
            </button>
          ))}
        </fieldset>
        <CopyButton lang={lang} label={t.copy} text={text} class="quiet square" />
        <IconButton
          icon="download"
          label={t.download}
          onClick={async () => download(fileNames[format], await text())}
        />
      </div>
      <p class="lc-aside">{isDiagram ? t.mermaid : t.runUpToHere}</p>
      {!isDiagram && <MockCommand lang={lang} fileName={fileNames[format]} />}
      {at < mostPreviewed ? (
        <Preview replay={replay} at={at} format={format} />
      ) : (
        <>
          <Notes notes={notes} />
          <p class="lc-aside">{t.noPreview}</p>
        </>
      )}
    </>
  );
}

function Notes({ notes }: { notes: string[] }) {
  return (
    <div role="status">
      {notes.map((note) => (
        <p key={note} class="callout warning lc-export-note">
          {note}
        </p>
      ))}
    </div>
  );
}

function MockCommand({ lang, fileName }: { lang: Lang; fileName: string }) {
  const t = STRINGS[lang];
  const command = `a2a-playground mock agent-card.json ${fileName}`;
  return (
    <div class="lc-mock">
      <p>{t.mock}</p>
      <code>{command}</code>
      <CopyButton lang={lang} label={t.copyCommand} text={() => command} class="quiet small square" />
    </div>
  );
}

function Preview({ replay, at, format }: { replay: OpenReplay; at: number; format: ExportFormat }) {
  const preview = useTimeline(replay, "export", { at, follow: replay.run.selection.follow, format });
  return (
    <>
      <Notes notes={preview?.notes ?? []} />
      <pre class="lc-json lc-export">
        <LongText key={format} lang={replay.lang} text={preview?.text ?? ""} />
      </pre>
    </>
  );
}
