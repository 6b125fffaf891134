import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog";
import { store } from "../workspace/store";
import { attempt, edited, failure } from "./live";
import { ask, type Editable } from "./server";
import { t } from "./strings";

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
    <Dialog title={t.value.editRequest} closeLabel={t.value.close} class="wide" onClose={close}>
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
