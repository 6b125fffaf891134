import { useState } from "preact/hooks";
import { HeadersField } from "./headers-field";
import { attempt } from "./live";
import { ask, type Problem } from "./server";
import { t } from "./strings";

/** Says why a card or an interface is out of reach, and takes the user's word if it lies on another server. */
export function ProblemNote({ problem: { text, origin } }: { problem: Problem }) {
  if (origin) return <Permission key={origin} origin={origin} />;
  return <p class="callout error">{t.value.problem(text)}</p>;
}

function Permission({ origin }: { origin: string }) {
  const [headers, setHeaders] = useState<string>();
  const allow = () => attempt(() => ask("allow", { address: origin, headers: headers ?? "" }));
  return (
    <div class="connect-form">
      <div class="callout warning connect-row">
        <span class="connect-wide">{t.value.elsewhere(origin)}</span>
        {headers === undefined && (
          <button type="button" class="button" onClick={() => setHeaders("")}>
            {t.value.ownHeaders}
          </button>
        )}
        <button type="button" class="button" onClick={allow}>
          {t.value.allow}
        </button>
      </div>
      {headers !== undefined && (
        <HeadersField value={headers} onChange={setHeaders}>
          {t.value.ownHeadersHint(origin)}
        </HeadersField>
      )}
    </div>
  );
}
