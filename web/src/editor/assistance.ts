import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import type { Lang } from "../engine/api";
import type { Args, Engine } from "../engine/engine";
import { STRINGS } from "./strings";

/** Past this length, help comes only when asked for, since each request copies the text. */
const LONGEST_UNASKED = 3_000_000;

/** Values such as `text/plain` and `HTTP+JSON` hold punctuation. */
const WORD_END = /["\w/.+-]$/;

/** Completion and hover help from the engine's model. `subject` gives the text and how to read it. */
export function assistance(engine: Engine, subject: () => Omit<Args<"complete">, "at"> & { lang: Lang }): Extension {
  // A failed call leaves the user without help, and the page reports the engine's fault by itself.
  const ask = <K extends "complete" | "hover">(operation: K, at: number) =>
    engine.latest(operation, operation, { ...subject(), at } as Args<K>).catch(() => undefined);

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    const { pos, state } = context;
    if (!context.explicit && (state.doc.length > LONGEST_UNASKED || !context.matchBefore(WORD_END))) return null;
    const list = await ask("complete", pos);
    if (!list) return null;
    // Labels are matched against what lies between the opening quote and the caret.
    const quote = Number(list.from < pos && state.sliceDoc(list.from, list.from + 1) === '"');
    const tail = list.to - pos;
    const { required } = STRINGS[subject().lang];
    return {
      from: list.from + quote,
      options: list.items.map((item, index) => ({
        label: item.label,
        detail: item.required ? `${item.detail} · ${required}` : item.detail,
        info: item.help,
        sortText: String(index).padStart(4, "0"),
        apply: (view, _item, from, to) =>
          view.dispatch({
            changes: { from: from - quote, to: to + tail, insert: item.insert },
            selection: { anchor: from - quote + item.cursor },
            userEvent: "input.complete",
          }),
      })),
    };
  }

  async function hover(view: EditorView, at: number) {
    const help = view.state.doc.length > LONGEST_UNASKED ? null : await ask("hover", at);
    if (!help) return null;
    const facts = [help.detail, help.spec && STRINGS[subject().lang].section(help.spec)];
    const dom = element("div", "");
    dom.className = "cm-help";
    dom.append(element("code", help.title), element("span", help.help));
    dom.append(element("small", facts.filter(Boolean).join(" · ")));
    return { pos: help.from, end: help.to, create: () => ({ dom }) };
  }

  /** Opens what hovering would, and reads it out. */
  function helpAtCaret(view: EditorView): boolean {
    const { head } = view.state.selection.main;
    ask("hover", head).then((help) => {
      const words = help ? `${help.title}. ${help.help}` : STRINGS[subject().lang].noHelp;
      view.dispatch({ effects: EditorView.announce.of(words) });
      if (view.state.selection.main.head !== head) return;
      activateHover(view, head, 1, { until: (change) => change.docChanged || change.selection !== undefined });
    });
    return true;
  }

  const keys = keymap.of([
    { key: "F1", run: helpAtCaret },
    { key: "Mod-i", run: helpAtCaret },
    { key: "Escape", run: closeHelp },
  ]);
  return [
    autocompletion({ override: [complete], icons: false }),
    hoverTooltip(hover, { hideOnChange: true }),
    Prec.high(keys),
  ];
}

function closeHelp(view: EditorView): boolean {
  if (!hasHoverTooltips(view.state)) return false;
  view.dispatch({ effects: closeHoverTooltips });
  return true;
}

function element(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}
