import type { ExchangeView, HeaderView, Lang } from "../engine/api";
import { formatDuration } from "../lifecycle/units";
import { Icon } from "../ui/icon";
import { STRINGS } from "./strings";

/** The HTTP around a document. It stays open or closed while other events are chosen. */
export function Exchange({ lang, exchange }: { lang: Lang; exchange: ExchangeView }) {
  const t = STRINGS[lang];
  const { method, url, status, failure, durationMs, requestHeaders, responseHeaders } = exchange;
  const headers = [...requestHeaders, ...responseHeaders];
  return (
    <details class="traffic-exchange">
      <summary>
        <Icon name="down" />
        {method && <strong>{method}</strong>}
        <span class="traffic-url" title={url}>
          {url}
        </span>
        {status > 0 && <span class={`chip ${status < 400 ? "ok" : "error"}`}>{status}</span>}
        {durationMs !== null && <span class="muted">{formatDuration(durationMs)}</span>}
        <span class={`chip ${headers.find(({ severity }) => severity)?.severity ?? ""}`}>
          {t.headers(headers.length)}
        </span>
      </summary>
      {failure && <p class="callout error">{failure}</p>}
      <Headers title={t.requestHeaders} headers={requestHeaders} />
      <Headers title={t.responseHeaders} headers={responseHeaders} />
    </details>
  );
}

function Headers({ title, headers }: { title: string; headers: HeaderView[] }) {
  if (headers.length === 0) return null;
  return (
    <table class="traffic-headers">
      <caption>{title}</caption>
      <tbody>
        {headers.map(({ name, value, severity }, index) => (
          <tr key={index} class={severity}>
            <th scope="row">{name}</th>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
