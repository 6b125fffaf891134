import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../ui/download";
import { Icon } from "../ui/icon";
import { HeadersField } from "./headers-field";
import { attempt, connecting, connectTo } from "./live";
import { ProblemNote } from "./problem-note";
import { ask, type Connection, type State } from "./server";
import { t } from "./strings";

export function AddressRow({ state }: { state: State }) {
  const { connection } = state;
  return connection?.recorderUrl ? <Recording connection={connection} /> : <AddressForm state={state} />;
}

function Recording({ connection }: { connection: Connection }) {
  return (
    <div class="connect-row">
      <p class="connect-wide">{t.value.recording(connection.address, connection.recorderUrl)}</p>
      <SaveButton connection={connection} />
    </div>
  );
}

/** What comes before an address's path. */
const serverOf = (address: string) => /^(\w+:\/\/)?[^/?#]*/.exec(address.trim())?.[0];

function AddressForm({ state: { connection, suggested, givenHeaders } }: { state: State }) {
  const [address, setAddress] = useState(connection?.address ?? suggested);
  // Kept in memory only, and for one address, so that they reach neither storage nor another agent.
  const [headers, setHeaders] = useState("");
  const headersSentTo = useRef<string>(undefined);
  const [headersInView, setHeadersInView] = useState(false);
  useEffect(() => setHeadersInView((inView) => inView && !connection?.card), [connection?.card]);

  function submit(event: Event) {
    event.preventDefault();
    headersSentTo.current = serverOf(address);
    connectTo(address, headers);
  }

  function changeAddress(typed: string) {
    setAddress(typed);
    if (headersSentTo.current === undefined || headersSentTo.current === serverOf(typed)) return;
    headersSentTo.current = undefined;
    setHeaders("");
  }

  return (
    <form class="connect-form" onSubmit={submit}>
      <div class="connect-row">
        <input
          class="field connect-wide"
          aria-label={t.value.address}
          placeholder="http://localhost:9999"
          required
          autocomplete="off"
          spellcheck={false}
          value={address}
          onInput={(event) => changeAddress(event.currentTarget.value)}
        />
        <button
          type="button"
          class="button"
          aria-expanded={headersInView}
          onClick={() => setHeadersInView(!headersInView)}
        >
          {(headers.trim() !== "" || (address === suggested && givenHeaders.length > 0)) && <Icon name="lock" />}
          {t.value.headers}
        </button>
        <button type="submit" class={connection?.card ? "button" : "button primary"} disabled={connecting.value}>
          {connecting.value ? t.value.fetching : t.value.fetchCard}
        </button>
        {connection && (
          <>
            <SaveButton connection={connection} />
            <button type="button" class="button quiet" onClick={() => attempt(() => ask("close", {}))}>
              {t.value.disconnect}
            </button>
          </>
        )}
      </div>
      {headersInView && (
        <HeadersField value={headers} onChange={setHeaders}>
          {t.value.headersHint}
          {address === suggested && givenHeaders.length > 0 && ` ${t.value.givenHeaders(givenHeaders.join(", "))}`}
        </HeadersField>
      )}
      {connection?.cardProblem && <ProblemNote problem={connection.cardProblem} />}
      {connection?.card && connection.interfaces.length === 0 && <p class="callout error">{t.value.noInterface}</p>}
    </form>
  );
}

function SaveButton({ connection }: { connection: Connection }) {
  return (
    <button type="button" class="button quiet" onClick={() => download("traffic.har", connection.har)}>
      <Icon name="download" />
      {t.value.save}
    </button>
  );
}
