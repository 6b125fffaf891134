import { useEffect, useState } from "preact/hooks";
import { t } from "../shell/strings";
import { openFiles } from "../workspace/files";
import { store } from "../workspace/store";

/** Takes files dropped anywhere on the page, where the browser would otherwise leave the page to show them. */
export function FileDrop() {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      if ((event.target as Element).closest?.("[data-own-drop]")) return setDragging(false);
      event.preventDefault();
      event.stopPropagation();
      setDragging(event.type === "dragover" || event.relatedTarget !== null);
      if (event.type === "drop") openFiles(event.dataTransfer.files);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging ? <p class="file-drop">{t.value.drop(t.value.tabs[store.front.value])}</p> : null;
}
