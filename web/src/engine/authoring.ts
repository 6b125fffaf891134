// The engine's operations for writing, sharing and verifying documents. Units are as in api.ts.

import type { Edit, Lang, Options, Span } from "./api";

export interface Completion {
  label: string;
  /** Replaces the span of the list; `cursor` is where the caret goes within it. */
  insert: string;
  cursor: number;
  kind: "member" | "value";
  /** The member's type. */
  detail: string;
  help: string;
  required: boolean;
}

export interface Hover extends Span {
  /** Such as `AgentCard.skills`. */
  title: string;
  detail: string;
  help: string;
  spec: string;
}

export interface CardPreview {
  name: string;
  description: string;
  version: string;
  provider: string;
  interfaces: { url: string; binding: string; version: string; tenant: string }[];
  capabilities: { label: string; offered: boolean }[];
  extensions: { uri: string; description: string; required: boolean }[];
  /** Alternatives: any one suffices, and each needs all of its steps. Empty for an open agent. */
  authentication: string[][];
  inputModes: string[];
  outputModes: string[];
  skills: { id: string; name: string; description: string; tags: string[]; examples: string[] }[];
  skillsOmitted: number;
  /** A command for the first interface, or "" with the reason in `curlNote`. */
  curl: string;
  curlNote: string;
}

/** One piece of signature arithmetic for the host. Binary members are base64. */
export interface SignatureTrial {
  alg: string;
  keyFormat: "jwk" | "spki";
  /** The JWK's JSON text, or the SubjectPublicKeyInfo. */
  key: string;
  input: string;
  signature: string;
}

export interface SignatureResult {
  alg: string;
  kid: string;
  status: "verified" | "partial" | "failed" | "no-key";
  /** `spec`, `as-served`, `pruned`, or "". */
  form: string;
  uncovered: string[];
  jku: string;
  message: string;
  /** The payload that matched or, if none did, the `spec` payload. */
  canonical: string;
}

export interface Verification {
  signatures: SignatureResult[];
  /** Why nothing could be tried, or "". */
  problem: string;
}

interface Text {
  text: string;
}

interface Signed {
  card: string;
  keys: string;
  lang?: Lang;
}

/** `hint` is the type to assume where the text does not yet show one. */
type AtCaret = Text & Options & { at: number; hint?: string };

export interface AuthoringOperations {
  complete: { args: AtCaret; result: Span & { items: Completion[] } };
  hover: { args: AtCaret; result: Hover | null };
  /** No edits if the text is formatted already or cannot be. */
  format: { args: Text; result: { edits: Edit[] } };
  /** The names that `as`, `skeleton` and `schema` take, the commonest first. */
  types: { args: Record<string, never>; result: string[] };
  skeleton: { args: { type: string }; result: Text };
  schema: { args: { type?: string; lang?: Lang }; result: Text };
  preview: { args: Text & { lang?: Lang }; result: CardPreview | null };
  /** `masked` names each credential that was replaced, without its value. */
  mask: { args: Text & { lang?: Lang }; result: Text & { masked: string[] } };
  /** The text, masked, with its findings, for a bug report. */
  markdown: { args: Text & Options; result: Text & { masked: string[] } };
  signatureTrials: { args: Signed; result: SignatureTrial[] };
  /** `outcomes[i]` says whether trial i verified. */
  verify: { args: Signed & { outcomes: boolean[] }; result: Verification };
}
