// Each peer takes a text and gives its problems. The schema is prepared once, outside the timing.

import sourceMap from "json-source-map";
import vscode from "vscode-json-languageservice";
import { compile } from "./ajv.mjs";

export function ajvWithPositions(schema) {
  const validate = compile(schema);
  return (text) => {
    const { data, pointers } = sourceMap.parse(text);
    return validate(data) ? [] : validate.errors.map((error) => ({ ...error, place: pointers[error.instancePath] }));
  };
}

export function languageService(schema) {
  const service = vscode.getLanguageService({});
  service.configure({ validate: true, schemas: [{ uri: "schema://a2a", fileMatch: ["*"], schema }] });
  return (text) => {
    const document = vscode.TextDocument.create("input://a2a.json", "json", 1, text);
    return service.doValidation(document, service.parseJSONDocument(document));
  };
}
