import { render } from "preact";
import { startEngine } from "../engine/client";
import css from "./embed.css?inline";
import { Example } from "./example";
import type { Draw } from "./live-block";
import { Themed } from "./themed";

const engine = startEngine();

// A constructed sheet is parsed once for all examples, and needs nothing from the host's style-src.
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

export const draw: Draw = (root, settings) => {
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  const announce = (detail: unknown) =>
    root.host.dispatchEvent(new CustomEvent("a2a-report", { detail, bubbles: true, composed: true }));
  render(
    settings ? (
      <Themed theme={settings.theme} lang={settings.lang}>
        <Example key={settings.text} engine={engine} root={root} settings={settings} onReport={announce} />
      </Themed>
    ) : (
      <slot />
    ),
    root,
  );
};
