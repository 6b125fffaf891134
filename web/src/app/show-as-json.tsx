import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createEditor } from "../editor/editor";
import type { Translation } from "../engine/api";
import { translations } from "../i18n/translations";
import type { Tab } from "../share/shared";
import { engine } from "../shell/engine";
import { lang } from "../shell/language";
import { notifyFailure } from "../shell/notices";
import { t } from "../shell/strings";
import { CopyButton } from "../ui/copy-button";
import { Dialog } from "../ui/dialog";
import { optionsFor } from "../workspace/checks";
import { focusEditor } from "../workspace/editors";
import { rewrite } from "../workspace/fixes";
import { store } from "../workspace/store";

const STRINGS = translations(
  {
    show: "Show as JSON",
    title: "The printout as JSON",
    incomplete: "The printout leaves some values out, so this is not the whole object.",
    replace: "Replace the text",
    replaced: "The printout was replaced by its JSON.",
  },
  {
    show: "显示为 JSON",
    title: "打印输出对应的 JSON",
    incomplete: "打印输出省略了部分值，因此这不是完整的对象。",
    replace: "替换文本",
    replaced: "已把打印输出替换为对应的 JSON。",
  },
);

interface Shown extends Translation {
  printout: string;
}

/** Shows the JSON that a printout stands for, to copy or to put in its place. */
export function ShowAsJSONButton({ tab }: { tab: Tab }) {
  const [shown, setShown] = useState<Shown>();
  const words = STRINGS[lang.value];
  const close = () => setShown(undefined);

  async function show() {
    const printout = store.text(tab);
    const translation = await engine.call("asJSON", { text: printout, ...optionsFor(tab) });
    setShown({ ...translation, printout });
  }

  function replace({ printout, text }: Shown) {
    close();
    rewrite(tab, printout, text, words.replaced);
    requestAnimationFrame(() => focusEditor(tab));
  }

  return (
    <>
      <button type="button" class="button" onClick={() => show().catch(notifyFailure)}>
        {words.show}
      </button>
      {shown && (
        <Dialog class="wide" title={words.title} closeLabel={t.value.close} onClose={close}>
          {shown.incomplete && <p class="callout warning">{words.incomplete}</p>}
          <ReadOnlyJSON text={shown.text} label={words.title} />
          <div class="dialog-actions">
            <button type="button" class="button" disabled={shown.documents === 0} onClick={() => replace(shown)}>
              {words.replace}
            </button>
            <CopyButton class="primary" lang={lang.value} label={t.value.copy} text={() => shown.text} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function ReadOnlyJSON({ text, label }: { text: string; label: string }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = createEditor({ text, label, lang: lang.value, readOnly: true });
    host.current?.append(editor.view.dom);
    return editor.destroy;
  }, [text, label]);
  return <div ref={host} class="diff" />;
}
