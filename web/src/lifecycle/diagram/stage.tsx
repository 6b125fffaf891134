import { useState } from "preact/hooks";
import type { Frame, Lang } from "../../engine/api";
import { Icon } from "../../ui/icon";
import { RefusalNote } from "../refusal-note";
import type { Refused, Run } from "../replayer";
import { STRINGS } from "../strings";
import { Diagram } from "./diagram";

interface Props {
  lang: Lang;
  run: Run;
  frame: Frame;
  refused: Refused | null;
  onStep(state: string): void;
}

/** The diagram, and under it one note on what matters most just now. */
export function Stage({ lang, run, frame, refused, onStep }: Props) {
  const [preview, setPreview] = useState("");
  const t = STRINGS[lang];
  const { machine } = run;
  const current = machine.states.find(({ name }) => name === frame.task?.state);
  const previewed = machine.states.find(({ name }) => name === preview && name !== current?.name);
  const denied = refused?.action.type === "step" ? { state: refused.action.state, why: refused.refusal } : null;
  const problem = frame.problems.find(({ severity }) => severity === frame.event.severity);

  function note() {
    if (denied && (!previewed || preview === denied.state)) {
      return (
        <p key="denied" class="lc-note error" role="alert">
          <Icon name="error" />
          <RefusalNote lang={lang} refusal={denied.why} />
        </p>
      );
    }
    if (previewed && frame.task) {
      const refusal = frame.moves[previewed.name];
      return (
        <p class="lc-note">
          <Icon name={refusal ? "lock" : "next"} />
          {refusal ? (
            <RefusalNote lang={lang} refusal={refusal} />
          ) : (
            <span>
              <strong>{previewed.short}</strong> {previewed.help}
            </span>
          )}
        </p>
      );
    }
    if (problem) {
      return (
        <p class={`lc-note ${problem.severity}`}>
          <Icon name={problem.severity} />
          <span>
            {!frame.event.accepted && <strong>{t.notApplied}</strong>} {problem.message}
          </span>
        </p>
      );
    }
    if (!current) return <p class="lc-note">{frame.task ? t.hint : t.noTask}</p>;
    const untouched = !run.fork && current.kind !== "terminal";
    return (
      <p class="lc-note">
        <span>
          {run.standIn && !run.fork ? (
            t.standIn
          ) : (
            <>
              <strong>{current.short}</strong> {current.help}
            </>
          )}{" "}
          {untouched && t.hint}
        </span>
      </p>
    );
  }

  return (
    <div class="lc-stage">
      <Diagram
        lang={lang}
        machine={machine}
        frame={frame}
        preview={previewed?.name ?? ""}
        denied={denied?.state ?? ""}
        onPreview={setPreview}
        onStep={onStep}
      />
      {note()}
    </div>
  );
}
