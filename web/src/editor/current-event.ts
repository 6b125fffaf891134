import { EditorSelection, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import type { Span } from "../engine/api";

const mark = Decoration.mark({ class: "cm-current-event" });
const setSpan = StateEffect.define<Span | null>();

/** The highlight ends at the first edit, since the event may no longer be there. */
export const currentEvent = StateField.define({
  create: () => Decoration.none,
  update(decorations, transaction) {
    const effect = transaction.effects.find((candidate) => candidate.is(setSpan));
    if (effect?.value) return Decoration.set(mark.range(effect.value.from, effect.value.to));
    return effect || transaction.docChanged ? Decoration.none : decorations;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function highlight(view: EditorView, span: Span | null): void {
  const effects =
    span && span.from < span.to && span.to <= view.state.doc.length
      ? [setSpan.of(span), EditorView.scrollIntoView(EditorSelection.range(span.to, span.from), { yMargin: 40 })]
      : setSpan.of(null);
  view.dispatch({ effects });
}
