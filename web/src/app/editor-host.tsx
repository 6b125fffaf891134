import { useLayoutEffect, useRef } from "preact/hooks";
import { useProblemEvents } from "../panels/lifecycle-panel";
import type { Tab } from "../share/shared";
import { editors } from "../workspace/editors";

/** Puts a tab's editor into the page. The editor outlives this, and so keeps its caret and its history. */
export function EditorHost({ tab }: { tab: Tab }) {
  const host = useRef<HTMLDivElement>(null);
  const { view } = editors[tab].editor;
  const { goToProblem } = useProblemEvents();
  useLayoutEffect(() => {
    host.current?.append(view.dom);
    return () => {
      // A paste can turn the editor into the traffic view, and the keyboard should go on from there.
      if (view.hasFocus) view.dom.closest<HTMLElement>("[role=tabpanel]")?.focus();
      // A detached element forgets how far it was scrolled.
      const effects = view.scrollSnapshot();
      view.dom.remove();
      view.dispatch({ effects });
    };
  }, [view]);

  // By now the editor has selected the next problem.
  const onKeyDown = ({ key }: KeyboardEvent) => key === "F8" && goToProblem(view.state.selection.main.from);
  // biome-ignore lint/a11y/noStaticElementInteractions: it only follows a key that the editor took
  return <div ref={host} class="editor-host" onKeyDown={onKeyDown} />;
}
