import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Whenever `subject` changes, scrolls the enclosing panel to the first match of `selector`.
 * `scrollIntoView` would move the page around an embed as well.
 */
export function useReveal(selector: string, subject: unknown) {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const panel = content.current?.closest(".lc-panel");
    const target = content.current?.querySelector(selector)?.getBoundingClientRect();
    if (!panel || !target) return;
    const view = panel.getBoundingClientRect();
    const roomAbove = target.top - view.top - 44;
    const hiddenBelow = target.bottom - view.bottom + 12;
    panel.scrollTop += Math.min(roomAbove, Math.max(0, hiddenBelow));
  }, [selector, subject]);
  return content;
}
