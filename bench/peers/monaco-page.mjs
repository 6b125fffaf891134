// The least that Monaco needs to mark a fault in a card: the editor's core and the JSON language.

import { editor } from "monaco-editor/editor/editor.api.js";
import { jsonDefaults } from "monaco-editor/languages/features/json/register.js";

self.MonacoEnvironment = { getWorker: () => new Worker("worker.js") };
jsonDefaults.setDiagnosticsOptions({ schemas: [{ uri: "schema://a2a", fileMatch: ["*"], schema: SCHEMA }] });
editor.onDidChangeMarkers(() => editor.getModelMarkers({}).length > 0 && performance.mark("first-verdict"));
editor.create(document.body, { value: CARD, language: "json" });
