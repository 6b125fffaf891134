import type { Action } from "../../engine/api";
import { RefusalNote } from "../refusal-note";
import type { ViewProps } from "../replay-view";
import { STRINGS } from "../strings";
import { JsonText } from "./json-text";
import { useReveal } from "./use-reveal";

/** Whatever a client or an agent can do to a task besides a plain step. */
export function ActionsPanel({ replay, frame }: ViewProps) {
  const { lang, message, refused, unsent, replayer } = replay;
  const t = STRINGS[lang];
  const { status, setStatus, chunk, setChunk } = unsent;
  const addStatus: Action = { type: "status", ...status };
  const addChunk: Action = { type: "chunk", ...chunk };
  const refusal = refused?.action.type === "step" ? undefined : refused?.refusal;
  const content = useReveal("[role=alert]", refusal);
  const hasMessage = message.trim() !== "";
  if (!frame.task) return <p class="lc-empty">{t.noTask}</p>;

  // No form, since a sandboxed frame never submits one.
  const field = (label: string, value: string, set: (value: string) => void, action: Action, classes = "") => (
    <input
      class={`field ${classes}`}
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => set(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && replayer.act(action)}
    />
  );
  const flag = (name: "append" | "lastChunk") => (
    <label>
      <input type="checkbox" checked={chunk[name]} onChange={() => setChunk({ ...chunk, [name]: !chunk[name] })} />
      {t[name]}
    </label>
  );
  const button = (label: string, action: Action, disabled = false) => (
    <button type="button" class="button" disabled={disabled} onClick={() => replayer.act(action)}>
      {label}
    </button>
  );

  return (
    <div ref={content} class="lc-actions">
      <fieldset>
        <legend>{t.asClient}</legend>
        <div class="lc-controls">
          <span title={hasMessage ? t.sendHint : t.noMessage}>
            {button(t.send, { type: "send", message }, !hasMessage)}
          </span>
          {button(t.cancel, { type: "cancel" })}
        </div>
      </fieldset>
      <fieldset>
        <legend>{t.asAgent}</legend>
        <div class="lc-fields">
          {field(t.statusText, status.text, (text) => setStatus({ text }), addStatus)}
          {button(t.addStatus, addStatus)}
          {field(t.chunkText, chunk.text, (text) => setChunk({ ...chunk, text }), addChunk)}
          {button(t.addChunk, addChunk)}
        </div>
        <div class="lc-controls">
          <span aria-hidden="true">{t.artifactId}</span>
          {field(t.artifactId, chunk.artifactId, (artifactId) => setChunk({ ...chunk, artifactId }), addChunk, "lc-id")}
          {flag("append")}
          {flag("lastChunk")}
        </div>
      </fieldset>
      {refusal && (
        <div class="callout error" role="alert">
          <RefusalNote lang={lang} refusal={refusal} />
          {refusal.response && <Wire label={t.serverAnswers} json={refusal.response} />}
        </div>
      )}
      {!refusal && frame.wire && (
        <div class="callout">
          <Wire label={t.written} json={frame.wire} />
        </div>
      )}
    </div>
  );
}

function Wire({ label, json }: { label: string; json: string }) {
  return (
    <figure class="lc-wire">
      <figcaption>{label}</figcaption>
      <JsonText json={json} />
    </figure>
  );
}
