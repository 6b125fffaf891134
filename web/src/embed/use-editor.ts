import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { createEditor } from "../editor/editor";
import type { Lang } from "../engine/api";

interface Setup {
  root: ShadowRoot;
  /** Read only when an editor is made. */
  text: string;
  label: string;
  lang: Lang;
  readOnly: boolean;
}

/** An editor, and the ref of the element that is to hold it. */
export function useEditor(setup: Setup, onChange: (text: string) => void) {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useMemo(() => createEditor({ ...setup, onChange }), [setup.readOnly, setup.lang]);
  useLayoutEffect(() => {
    holder.current?.append(editor.view.dom);
    return () => editor.destroy();
  }, [editor]);
  return { holder, editor };
}
