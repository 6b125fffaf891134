import { EditorView } from "@codemirror/view";

const squiggle = (colour: string) => ({
  backgroundImage: "none",
  paddingBottom: 0,
  textDecoration: `underline wavy var(--${colour}) 1px`,
  textDecorationSkipInk: "none",
  textUnderlineOffset: "3px",
});

const dot = (colour: string) => ({ content: "none", background: `var(--${colour})` });

/** Drawn from the tokens alone, so that one theme serves light and dark, also in a shadow root. */
export const theme = EditorView.theme({
  "&": { height: "100%", background: "var(--surface)", color: "var(--text)", fontSize: "var(--editor-text, 12.5px)" },
  "&.cm-focused": { outline: "none" },
  // CodeMirror scrolls every ancestor up to a sticky one, which would drag the page along with the timeline.
  ".cm-scroller": { position: "sticky", fontFamily: "var(--font-mono)", lineHeight: "1.6" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--text)", outline: "none" },
  ".cm-line": { padding: "0 12px 0 4px" },
  ".cm-content ::selection": { background: "var(--selection)" },
  ".cm-placeholder": { color: "var(--text-muted)", fontFamily: "var(--font)", fontSize: "var(--text-md)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--text-muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "36px", padding: "0 2px 0 8px" },
  ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "color-mix(in srgb, var(--text) 4%, transparent)" },
  "&.cm-focused .cm-activeLineGutter": { color: "var(--text)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--selection)", borderRadius: "2px" },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none" },
  ".cm-specialChar": { color: "var(--error)" },
  ".cm-current-event": { background: "var(--accent-soft)", padding: "2.5px 0" },

  ".cm-lintRange-error": squiggle("error"),
  ".cm-lintRange-warning": squiggle("warning"),
  ".cm-lintRange-info": { ...squiggle("accent"), textDecorationStyle: "dotted" },
  ".cm-gutter-lint": { width: "14px" },
  ".cm-gutter-lint .cm-gutterElement": { padding: "7px 4px 0" },
  ".cm-lint-marker": { width: "6px", height: "6px", borderRadius: "50%" },
  ".cm-lint-marker-error": dot("error"),
  ".cm-lint-marker-warning": dot("warning"),
  ".cm-lint-marker-info": dot("accent"),

  ".cm-tooltip": {
    maxWidth: "min(460px, 92vw)",
    border: "1px solid var(--border)",
    borderRadius: "8px",
    background: "var(--surface-raised)",
    boxShadow: "var(--shadow)",
    font: "var(--text-md) / 1.5 var(--font)",
    overflowWrap: "anywhere",
  },
  ".cm-tooltip-section:not(:first-child)": { borderTop: "1px solid var(--border)" },
  ".cm-diagnostic, .cm-help, .cm-tooltip.cm-completionInfo": { margin: 0, padding: "8px 12px", border: "none" },
  ".cm-tooltip.cm-completionInfo": { maxWidth: "280px", whiteSpace: "normal" },
  ".cm-diagnosticAction": {
    display: "block",
    margin: "6px 0 0",
    padding: "2px 8px",
    borderRadius: "var(--radius)",
    background: "var(--accent-soft)",
    color: "var(--accent)",
    textAlign: "start",
  },
  ".cm-tooltip.cm-unsafe-fix": { border: "1px solid var(--warning)", background: "var(--warning-soft)" },
  ".cm-help > *": { display: "block" },
  ".cm-help code": { fontWeight: 600 },
  ".cm-help small": { color: "var(--text-muted)", fontSize: "var(--text-sm)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { padding: "4px", maxHeight: "16em", fontFamily: "var(--font-mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 8px", borderRadius: "4px", fontSize: "12px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--accent-soft)", color: "var(--text)" },
  ".cm-completionMatchedText": { color: "var(--accent)", fontWeight: 600, textDecoration: "none" },
  ".cm-completionDetail": { marginLeft: "12px", color: "var(--text-muted)", font: "var(--text-sm) var(--font)" },

  ".cm-panels": { background: "var(--surface)", color: "var(--text)", borderColor: "var(--border)", zIndex: 1 },
  ".cm-textfield, .cm-button": {
    border: "1px solid var(--border-strong)",
    borderRadius: "var(--radius)",
    background: "var(--surface-raised)",
    fontSize: "var(--text-sm)",
  },
  ".cm-panel.cm-search": { padding: "4px 28px 4px 12px", accentColor: "var(--accent)" },
  ".cm-panel.cm-search label": { display: "inline-flex", alignItems: "center", fontSize: "var(--text-sm)" },
  ".cm-panel.cm-search [name=close]": { top: "6px", width: "24px", height: "24px", fontSize: "var(--text-lg)" },
  ".cm-searchMatch": { background: "var(--warning-soft)", outline: "1px solid var(--warning)" },
});
