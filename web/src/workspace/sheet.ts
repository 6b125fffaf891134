import { invertedEffects } from "@codemirror/commands";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, StateEffect, type Transaction } from "@codemirror/state";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { batch, effect, signal, untracked } from "@preact/signals";
import { lang } from "../app/language";
import { t } from "../app/strings";
import { createEditor, type Editor } from "../editor/editor";
import type { BriefReport, Protocol } from "../engine/api";
import type { SharedDocument, Tab } from "../share/shared";

/** What the engine made of a text. */
export type Outcome = { text: string } & ({ report: BriefReport } | { report?: undefined; failure: unknown });

/** What a text came with. The editor itself holds LF only. */
interface Origin {
  lineEnding: string;
  fileName: string;
}

const restoreOrigin = StateEffect.define<Origin>();

/** One tab: its editor, how to read its text, and its latest check. */
export class Sheet {
  /** The text to check. It trails the editor's during a composition, and while a large text is typed in. */
  readonly text = signal("");
  readonly as = signal<string>();
  readonly protocol = signal<Protocol>();
  readonly outcome = signal<Outcome>();
  /** What the other tabs take this one for. Both outlast a syntax error, so that typing does not reshuffle them. */
  readonly holdsCard = signal(false);
  readonly holdsTask = signal(false);
  readonly editor: Editor;
  origin: Origin = { lineEnding: "\n", fileName: "" };
  /** The origin that the next change replaces. */
  private replacedOrigin: Origin | undefined;

  constructor(readonly tab: Tab) {
    const hint = new Compartment();
    this.editor = createEditor({
      text: "",
      label: "",
      lang: lang.value,
      onChange: () => this.publish(),
      extensions: [
        [hint.of([]), search({ top: true }), keymap.of(searchKeymap)],
        invertedEffects.of((transaction) => this.originForUndo(transaction)),
        EditorView.updateListener.of(({ transactions }) => {
          for (const restored of transactions.flatMap(({ effects }) => effects)) {
            if (restored.is(restoreOrigin)) this.origin = restored.value;
          }
        }),
        EditorView.clipboardOutputFilter.of((text) => this.withLineEndings(text)),
        EditorView.clipboardInputFilter.of((text, { doc, selection }) => {
          if (selection.main.to - selection.main.from >= doc.length / 2) this.adopt(text);
          return text;
        }),
      ],
    });
    effect(() => {
      const { tabs, placeholders } = t.value;
      this.editor.setLabel(tabs[tab], lang.value);
      this.editor.view.dispatch({ effects: hint.reconfigure(placeholder(placeholders[tab])) });
    });
  }

  get report(): BriefReport | undefined {
    return this.outcome.value?.report;
  }

  /** Takes the outcome of a check; undefined for an empty text. */
  settle(outcome: Outcome | undefined): void {
    const report = outcome?.report;
    const type = report?.documents[0]?.type;
    if (this.editor.text() === (outcome?.text ?? "")) this.editor.showFindings(report?.findings ?? []);
    batch(() => {
      this.outcome.value = outcome;
      if (outcome && (!report || (type === "Unknown" && !report.taskCount))) return;
      this.holdsCard.value = type === "AgentCard";
      this.holdsTask.value = Boolean(report?.taskCount);
    });
  }

  /** The text as it goes to a file or the clipboard. */
  original(): string {
    return this.withLineEndings(this.editor.text());
  }

  snapshot(): SharedDocument | undefined {
    const text = this.original();
    return text ? { text, as: this.as.value, protocol: this.protocol.value } : undefined;
  }

  /** Shows a document that does not count as the user's edit. */
  load({ text, as, protocol }: SharedDocument = { text: "" }): void {
    untracked(() => {
      if (text !== this.original()) {
        this.adopt(text);
        this.editor.setText(text);
        if (this.editor.text() !== this.outcome.value?.text) this.settle(undefined);
      }
      this.publish();
      this.as.value = as;
      this.protocol.value = protocol;
    });
  }

  /** Puts a text in as if the user had pasted it over everything. */
  replace(text: string, fileName = ""): void {
    this.adopt(text, fileName);
    this.editor.setText(text, "input.paste");
  }

  private publish(): void {
    this.text.value = this.editor.text();
    // The same text again is not checked again, but its underlines went with the old copy.
    if (this.text.value === this.outcome.value?.text) this.settle(this.outcome.value);
  }

  private adopt(text: string, fileName = ""): void {
    this.replacedOrigin = this.origin;
    this.origin = { lineEnding: /\r\n?|\n/.exec(text)?.[0] ?? "\n", fileName };
  }

  private originForUndo({ effects, docChanged }: Transaction): StateEffect<Origin>[] {
    const before = effects.some((other) => other.is(restoreOrigin)) ? this.origin : docChanged && this.replacedOrigin;
    if (docChanged) this.replacedOrigin = undefined;
    return before ? [restoreOrigin.of(before)] : [];
  }

  private withLineEndings(text: string): string {
    const { lineEnding } = this.origin;
    return lineEnding === "\n" ? text : text.replaceAll("\n", lineEnding);
  }
}
