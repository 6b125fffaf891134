import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Lang } from "../engine/api";
import type { Theme } from "./settings";

interface Props {
  theme: Theme | undefined;
  lang: Lang;
  children: ComponentChildren;
}

/** To a host, keys pressed in a shadow root come from no text field, so its one-key shortcuts would fire. */
const keepKey = (event: KeyboardEvent) => !event.ctrlKey && !event.metaKey && event.stopPropagation();

/**
 * The boundary to the host page. Every generator marks its dark theme in another way, but all of them
 * make the text light, so a probe that inherits the host's text colour tells the theme.
 */
export function Themed({ theme, lang, children }: Props) {
  const probe = useRef<HTMLSpanElement>(null);
  const [hostTheme, setHostTheme] = useState<Theme>("light");

  function look() {
    if (!probe.current) return;
    const lightness = Number.parseFloat(getComputedStyle(probe.current).backgroundColor.replace("oklab(", ""));
    setHostTheme(lightness > 0.6 ? "dark" : "light");
  }

  useLayoutEffect(() => {
    // A hidden probe has no transitions, so it looks again when it shows.
    const shown = new IntersectionObserver(look);
    if (probe.current) shown.observe(probe.current);
    look();
    return () => shown.disconnect();
  }, []);

  return (
    <>
      <span ref={probe} class="embed-probe" onTransitionEnd={look} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps events from the host */}
      <div
        class="embed"
        lang={lang === "zh" ? "zh-Hans" : lang}
        data-theme={theme ?? hostTheme}
        onKeyDown={keepKey}
        onKeyUp={keepKey}
        onKeyPress={keepKey}
      >
        {children}
      </div>
    </>
  );
}
