import type { ComponentChildren } from "preact";
import type { CardPreview } from "../engine/api";
import { counted, translations } from "../i18n/translations";
import { lang } from "../shell/language";
import { useAnswer } from "../shell/use-answer";
import { CopyButton } from "../ui/copy-button";
import { Icon } from "../ui/icon";
import { checkedText, shownCardTab } from "../workspace/checks";

const STRINGS = translations(
  {
    noCard: "Once a tab holds a readable Agent Card, it shows here as a client sees it.",
    interfaces: "Interfaces",
    preferred: "preferred",
    tenant: "tenant",
    capabilities: "Capabilities",
    offered: { yes: "offered", no: "not offered" },
    extensions: "Extensions",
    required: "required",
    authentication: "Authentication",
    open: "None: the card asks for no credentials.",
    or: "or",
    input: "Accepts",
    output: "Returns",
    skills: "Skills",
    moreSkills: (count: number) => `${counted(count, "more skill")} not shown.`,
    tryIt: "Try it",
    copy: "Copy the command",
  },
  {
    noCard: "任一标签页中有可读的 Agent Card 时，这里会显示客户端眼中的它。",
    interfaces: "接口",
    preferred: "首选",
    tenant: "租户",
    capabilities: "能力",
    offered: { yes: "支持", no: "不支持" },
    extensions: "扩展",
    required: "必需",
    authentication: "认证方式",
    open: "无：名片没有要求凭据。",
    or: "或",
    input: "输入类型",
    output: "输出类型",
    skills: "技能",
    moreSkills: (count) => `另有 ${count} 项技能未显示。`,
    tryIt: "试一试",
    copy: "复制命令",
  },
);

/** A card as a client sees it. Its addresses are shown as text, never as links. */
export function PreviewPanel() {
  const card = useAnswer("preview", { text: checkedText(shownCardTab.value), lang: lang.value });
  const t = STRINGS[lang.value];
  if (!card) return card === null ? <p class="panel-empty">{t.noCard}</p> : null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold nothing else to focus
    <article class="panel-page preview" tabIndex={0}>
      <div>
        <h2>
          {card.name} {card.version && <span class="chip">{card.version}</span>}
        </h2>
        {card.provider && <p class="muted">{card.provider}</p>}
        <p>{card.description}</p>
      </div>
      <dl class="facts">
        <Fact title={t.interfaces} items={card.interfaces}>
          {({ url, binding, version, tenant }, index) => (
            <p class="fact-line">
              <code>{url}</code>
              <span class="chip">{`${binding} ${version}`}</span>
              {tenant && <span class="chip">{`${t.tenant} ${tenant}`}</span>}
              {index === 0 && card.interfaces.length > 1 && <span class="chip info">{t.preferred}</span>}
            </p>
          )}
        </Fact>
        <Fact title={t.capabilities} items={card.capabilities} inline>
          {({ label, offered }) => (
            <span class={offered ? "capability" : "capability muted"}>
              <Icon name={offered ? "ok" : "minus"} />
              {label}
              <span class="visually-hidden">: {t.offered[offered ? "yes" : "no"]}</span>
            </span>
          )}
        </Fact>
        <Fact title={t.extensions} items={card.extensions}>
          {({ uri, description, required }) => (
            <p class="fact-line">
              <code>{uri}</code>
              {required && <span class="chip warning">{t.required}</span>}
              <span class="muted">{description}</span>
            </p>
          )}
        </Fact>
        <Fact title={t.authentication} items={card.authentication.length > 0 ? card.authentication : [[t.open]]}>
          {wayToAuthenticate}
        </Fact>
        <Modes inputModes={card.inputModes} outputModes={card.outputModes} />
        <Fact title={t.skills} items={card.skills}>
          {(skill) => <Skill {...skill} />}
        </Fact>
        <Fact title={t.tryIt} items={[card]}>
          {({ curl, curlNote }) => (
            <>
              {curl && (
                <div class="copyable">
                  <pre class="code-block">{curl}</pre>
                  <CopyButton class="quiet square" lang={lang.value} label={t.copy} text={() => curl} />
                </div>
              )}
              {curlNote && <p class="muted">{curlNote}</p>}
            </>
          )}
        </Fact>
      </dl>
      {card.skillsOmitted > 0 && <p class="muted">{t.moreSkills(card.skillsOmitted)}</p>}
    </article>
  );
}

interface FactProps<T> {
  title: string;
  items: T[];
  inline?: boolean;
  children(item: T, index: number): ComponentChildren;
}

function Fact<T>({ title, items, inline, children }: FactProps<T>) {
  if (items.length === 0) return null;
  return (
    <>
      <dt>{title}</dt>
      <dd class={inline ? "inline" : ""}>{items.map(children)}</dd>
    </>
  );
}

function Modes({ inputModes, outputModes }: Pick<CardPreview, "inputModes" | "outputModes">) {
  const t = STRINGS[lang.value];
  return (
    <>
      <Fact title={t.input} items={inputModes} inline>
        {(mode) => <code>{mode}</code>}
      </Fact>
      <Fact title={t.output} items={outputModes} inline>
        {(mode) => <code>{mode}</code>}
      </Fact>
    </>
  );
}

function wayToAuthenticate(steps: string[], index: number) {
  return (
    <p>
      {index > 0 && <span class="muted">{STRINGS[lang.value].or} </span>}
      {steps.join(" + ")}
    </p>
  );
}

function Skill({ id, name, description, tags, examples, ...own }: CardPreview["skills"][number]) {
  const t = STRINGS[lang.value];
  const hasOwn = own.authentication.length + own.inputModes.length + own.outputModes.length > 0;
  return (
    <div class="skill">
      <p class="fact-line">
        <strong>{name}</strong>
        <code class="muted">{id}</code>
        {tags.map((tag) => (
          <span key={tag} class="chip">
            {tag}
          </span>
        ))}
      </p>
      <p>{description}</p>
      {examples.map((example) => (
        <q key={example} class="muted">
          {example}
        </q>
      ))}
      {hasOwn && (
        <dl class="facts">
          <Fact title={t.authentication} items={own.authentication}>
            {wayToAuthenticate}
          </Fact>
          <Modes inputModes={own.inputModes} outputModes={own.outputModes} />
        </dl>
      )}
    </div>
  );
}
