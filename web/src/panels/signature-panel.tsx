import { useEffect, useState } from "preact/hooks";
import type { Lang, SignatureResult, Verification } from "../engine/api";
import { outcomesOf } from "../engine/web-crypto";
import { translations } from "../i18n/translations";
import { engine, reasonOf } from "../shell/engine";
import { lang } from "../shell/language";
import { isSingleFile, siteUrl } from "../site";
import { checkedText, shownCardTab } from "../workspace/checks";
import { store } from "../workspace/store";

const STRINGS = translations(
  {
    noCard: "Once a tab holds a readable Agent Card, you can verify its signatures here.",
    keys: "Public key",
    keysHint: "Paste a JWKS, a JWK or a PEM key that you got from the card's owner.",
    withheld:
      "This browser withholds WebCrypto here, as it does on plain HTTP, so signatures cannot be verified. Open the playground as a single file from your disk, or use the verify command.",
    singleFile: "Download the single file",
    status: { verified: "Verified", partial: "Partly signed", failed: "Failed", "no-key": "No key" },
    form: "Payload",
    jku: "jku (not fetched)",
    uncovered: "Left unsigned",
    canonical: "Canonical bytes",
  },
  {
    noCard: "任一标签页中有可读的 Agent Card 时，可以在这里验证它的签名。",
    keys: "公钥",
    keysHint: "粘贴从名片所有者处取得的 JWKS、JWK 或 PEM 公钥。",
    withheld:
      "浏览器在这里不提供 WebCrypto（例如普通 HTTP 页面），因此无法验证签名。请从本地磁盘打开单文件版，或使用 verify 命令。",
    singleFile: "下载单文件版",
    status: { verified: "验证通过", partial: "部分已签名", failed: "验证失败", "no-key": "缺少公钥" },
    form: "签名载荷",
    jku: "jku（不会请求）",
    uncovered: "未被签名的成员",
    canonical: "规范化字节",
  },
);

const MOST_URLS = 100;

const TONES = { verified: "ok", partial: "warning", failed: "error", "no-key": "" };

async function verify(signed: { card: string; keys: string; lang: Lang }): Promise<Verification> {
  return engine.call("verify", { ...signed, outcomes: await outcomesOf(engine, signed.card, signed.keys) });
}

export function SignaturePanel() {
  const [result, setResult] = useState<Verification>();
  const t = STRINGS[lang.value];
  const withheld = !crypto.subtle;
  const signed = { card: checkedText(shownCardTab.value), keys: withheld ? "" : store.keys.value, lang: lang.value };
  useEffect(() => {
    let current = true;
    verify(signed)
      .catch((error) => ({ name: "", urls: [], signatures: [], problem: reasonOf(error) }))
      .then((verification) => current && setResult(verification));
    return () => {
      current = false;
    };
  }, Object.values(signed));

  if (!signed.card) return <p class="panel-empty">{t.noCard}</p>;
  return (
    <div class="panel-page">
      {withheld ? (
        <p class="callout warning">
          {t.withheld}{" "}
          {!isSingleFile && (
            <a href={siteUrl("a2a-playground.html")} download>
              {t.singleFile}
            </a>
          )}
        </p>
      ) : (
        <label class="keys">
          <strong>{t.keys}</strong>
          <textarea
            class="field"
            rows={4}
            spellcheck={false}
            placeholder={t.keysHint}
            value={store.keys.value}
            onInput={(event) => store.setKeys(event.currentTarget.value)}
          />
        </label>
      )}
      <div class="signatures" aria-live="polite">
        {result?.name && (
          <p class="fact-line" data-verified-card>
            <strong>{result.name}</strong>
            {result.urls.slice(0, MOST_URLS).map((url) => (
              <code key={url}>{url}</code>
            ))}
          </p>
        )}
        {result?.problem && !withheld && <p class="callout">{result.problem}</p>}
        {result?.signatures.map((signature, index) => (
          <Signature key={index} {...signature} />
        ))}
      </div>
    </div>
  );
}

function Signature({ alg, kid, status, form, uncovered, jku, message, canonical }: SignatureResult) {
  const t = STRINGS[lang.value];
  const facts = [
    [t.form, form],
    [t.jku, jku],
    [t.uncovered, uncovered.join("\n")],
  ].filter(([, value]) => value);
  return (
    <div class="signature" data-status={status}>
      <p class="fact-line">
        <span class={`chip ${TONES[status]}`}>{t.status[status]}</span>
        <strong>{alg}</strong>
        <code class="muted">{kid}</code>
      </p>
      <p>{message}</p>
      {facts.length > 0 && (
        <dl class="facts">
          {facts.map(([title, value]) => [
            <dt key="title">{title}</dt>,
            <dd key="value">
              <code>{value}</code>
            </dd>,
          ])}
        </dl>
      )}
      <details>
        <summary>{t.canonical}</summary>
        <pre class="code-block">{canonical}</pre>
      </details>
    </div>
  );
}
