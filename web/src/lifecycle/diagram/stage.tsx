import { useState } from "preact/hooks";
import type { Frame } from "../../engine/api";
import { Icon } from "../../ui/icon";
import { RefusalNote } from "../refusal-note";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";
import { Diagram } from "./diagram";

interface Props extends ViewProps {
  /** The event's worst problem, where nothing else in view shows it. */
  problem?: Frame["problems"][number] | undefined;
}

/** The diagram, and under it one note on what matters most just now. */
export function Stage({ replay, frame, problem }: Props) {
  const { lang, run, refused, replayer } = replay;
  const [preview, setPreview] = useState("");
  const t = STRINGS[lang];
  const { machine } = run;
  const current = machine.states.find(({ name }) => name === frame.task?.state);
  const previewed = machine.states.find(({ name }) => name === preview && name !== current?.name);
  const denied = refused?.action.type === "step" ? { state: refused.action.state, why: refused.refusal } : null;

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
    const untouched = !run.handwork && current.kind !== "terminal";
    return (
      <p class="lc-note">
        <span>
          {run.standIn && !run.handwork ? (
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
        onStep={(state) => frame.task && replayer.act({ type: "step", state })}
      />
      {note()}
    </div>
  );
}
