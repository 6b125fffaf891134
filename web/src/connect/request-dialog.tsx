import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";
import { store } from "../workspace/store";
import { attempt, barIsOpen, connection, edited, failure } from "./live";
import { ask, type Editable } from "./server";
import { t } from "./strings";

/** A request as the traffic view shows it. */
interface Shown {
  method: string;
  url: string;
  headers: { name: string; value: string }[];
  body: string;
}

/** Opens a request of the traffic view for editing. It is drawn only while an agent is connected. */
export function ResendButton({ request: { method, url, headers, body } }: { request: Shown }) {
  if (!connection.value || connection.value.recorderUrl || !url) return null;
  async function edit() {
    barIsOpen.value = true;
    // A browser's archive lists HTTP/2's own fields among the headers.
    const lines = headers.filter(({ name }) => !name.startsWith(":")).map(({ name, value }) => `${name}: ${value}`);
    edited.value = await ask("redraft", { method, url, headers: lines.join("\n"), body });
  }
  return (
    <button type="button" class="button" onClick={() => attempt(edit)}>
      {t.value.resend}
    </button>
  );
}

export function RequestDialog({ request: initial }: { request: Editable }) {
  const [request, setRequest] = useState(initial);
  const field = (name: keyof Editable) => ({
    "aria-label": t.value.request[name],
    spellcheck: false,
    value: request[name],
    onInput: (event: Event) => setRequest({ ...request, [name]: (event.currentTarget as HTMLInputElement).value }),
  });

  function close() {
    edited.value = undefined;
    failure.value = "";
  }

  async function send() {
    const sent = await attempt(() => ask("send", request));
    if (!sent) return;
    close();
    store.showTab("task");
    store.setPosition(undefined);
  }

  return (
    <Dialog title={t.value.editRequest} closeLabel={t.value.close} class="connect-dialog" onClose={close}>
      <div class="connect-row">
        <input class="field connect-code" size={7} {...field("method")} />
        <input class="field connect-code connect-wide" {...field("url")} />
      </div>
      <textarea class="field connect-code" rows={3} {...field("headers")} />
      <textarea class="field connect-code" rows={16} {...field("body")} />
      <div role="alert">{failure.value && <p class="callout error">{failure.value}</p>}</div>
      <div class="dialog-actions">
        <small class="muted connect-wide">{t.value.editHint}</small>
        <button type="button" class="button primary" onClick={send}>
          {t.value.send}
        </button>
      </div>
    </Dialog>
  );
}
