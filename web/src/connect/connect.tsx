// What the page mounts: the header's button, and the bar under it.

import { useState } from "preact/hooks";
import { lang } from "../shell/language";
import { CopyButton } from "../ui/copy-button";
import { Dialog } from "../ui/dialog";
import { AddressRow } from "./address-row";
import { Composer } from "./composer";
import { barIsOpen, connection, edited, failure, serverIsGone, state } from "./live";
import { RequestDialog } from "./request-dialog";
import { hasToken } from "./server";
import { t } from "./strings";

const COMMAND = "a2a-playground serve --agent http://localhost:9999";

export function ConnectButton() {
  const [explaining, setExplaining] = useState(false);
  const available = hasToken && !serverIsGone.value;
  function press() {
    if (available) barIsOpen.value = !barIsOpen.value;
    else setExplaining(true);
  }
  return (
    <>
      <button
        type="button"
        class="button quiet"
        aria-expanded={available ? barIsOpen.value : undefined}
        onClick={press}
      >
        {connection.value && <span class="connect-light" aria-hidden="true" />}
        {t.value.connect}
      </button>
      {explaining && (
        <Dialog title={t.value.title} closeLabel={t.value.close} onClose={() => setExplaining(false)}>
          <p>{t.value.needsBinary}</p>
          <div class="connect-command">
            <code class="code-block">{COMMAND}</code>
            <CopyButton lang={lang.value} label={t.value.copy} class="primary" text={() => COMMAND} />
          </div>
          <p class="muted">{t.value.alreadyRunning}</p>
        </Dialog>
      )}
    </>
  );
}

export function ConnectBar() {
  const current = connection.value;
  const canCall = current && current.interfaces.length > 0;
  return (
    <>
      <section class="connect" aria-label={t.value.title} hidden={!barIsOpen.value}>
        {state.value && <AddressRow state={state.value} />}
        {canCall && <Composer key={current.id} connection={current} />}
        <div class="connect-alerts" role="alert">
          {serverIsGone.value && <p class="callout warning">{t.value.serverGone}</p>}
          {current?.full && <p class="callout warning">{t.value.full}</p>}
          {failure.value && !edited.value && <p class="callout error">{failure.value}</p>}
        </div>
      </section>
      {edited.value && <RequestDialog request={edited.value} />}
    </>
  );
}
