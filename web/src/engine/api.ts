// The contract between the Go engine and everything that draws: each operation with its arguments
// and result. Offsets and columns count UTF-16 units, lines and columns from 1, ends exclusive.

export type Lang = "en" | "zh";
export type Protocol = "1.0" | "0.3";
export type Severity = "error" | "warning" | "info";
export type InputName = "text" | "card" | "task" | "profile";

export interface Options {
  /** Skips detection: a message name of a2a.proto, such as `AgentCard`. */
  as?: string;
  protocol?: Protocol;
  /** `spec`, `refund`, or the text of a profile file. */
  profile?: string;
  /** The text of a card to check against. */
  card?: string;
  /** The text of a task, or of a stream, to check against. */
  task?: string;
  lang?: Lang;
  /** Warnings make `passed` false too. */
  strict?: boolean;
}

export interface Span {
  from: number;
  to: number;
}

export interface Range extends Span {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Edit extends Span {
  text: string;
}

export interface Fix {
  title: string;
  /** Only safe fixes are applied in bulk. */
  safe: boolean;
  edits: Edit[];
}

export interface Related extends Range {
  message: string;
  input: InputName;
}

export interface Finding extends Range {
  rule: string;
  severity: Severity;
  message: string;
  /** A section of the specification; empty where none applies. */
  spec: string;
  input: InputName;
  document: number;
  pointer: string;
  related: Related[];
  fixes: Fix[];
}

export interface DocumentInfo {
  type: string;
  protocol: Protocol;
  line: number;
}

export interface TaskResult {
  id: string;
  contextId: string;
  states: string[];
  snapshot: Record<string, unknown>;
}

export interface Report {
  form: string;
  /** No finding is an error. */
  valid: boolean;
  /** `valid`, and without warnings under `strict`. */
  passed: boolean;
  /** The verdict in a sentence. */
  verdict: string;
  /** What the paste was taken for, in words. */
  takenFor: string;
  /** Counts include omitted findings. */
  errors: number;
  warnings: number;
  omitted: number;
  /** The paste holds 0.3 that `fix` with `upgrade` can turn into 1.0. */
  upgradable: boolean;
  documents: DocumentInfo[];
  findings: Finding[];
  tasks: TaskResult[];
}

/** A report for a screen: of the documents only the first, and no tasks. */
export interface BriefReport extends Omit<Report, "tasks"> {
  documentCount: number;
  taskCount: number;
}

export interface Refusal {
  rule: string;
  message: string;
  by: "protocol" | "profile";
  /** The JSON-RPC error that a conforming server answers with, where a client asked. */
  response?: string;
}

export interface StepResult {
  task: Record<string, unknown> | null;
  states: string[];
  refusal: Refusal | null;
}

export interface FixResult {
  text: string;
  applied: number;
  /** No error is left in `text`. */
  valid: boolean;
  /** What the user must know or do after an upgrade, and what 1.0 had no place for. */
  notes: string[];
  /** Why the file should not be overwritten with `text`; empty if it may be. */
  unwritable: string;
}

export interface StateInfo {
  name: string;
  /** The name without its prefix, such as `WORKING`. */
  short: string;
  kind: "live" | "interrupted" | "terminal";
  help: string;
}

export interface Machine {
  profile: string;
  /** The profile lists no edges, so any state may follow one that is not terminal. */
  open: boolean;
  states: StateInfo[];
  /** Empty when `open`. */
  edges: { from: string; to: string }[];
}

/** A replayed paste, held by the engine until `close`. A restarted engine forgets it. */
export interface TimelineInfo {
  handle: number;
  length: number;
  /** At most the first 1,000; `first` and `last` are event indices. */
  tasks: { id: string; contextId: string; first: number; last: number }[];
}

export interface TimelineEvent extends Span {
  index: number;
  kind: "request" | "task" | "message" | "status" | "artifact" | "error";
  sender: "client" | "agent";
  label: string;
  taskId: string;
  /** The state that the event carries, or "". */
  state: string;
  /** False if the event was refused and left its task unchanged. */
  accepted: boolean;
  /** The worst finding on the event, or "". */
  severity: Severity | "";
  /** Made by an action, so it has no place in the text and its span is empty. */
  byHand: boolean;
  /** Milliseconds since the task's previous timestamp. */
  gapMs: number | null;
}

export interface PartView {
  kind: "text" | "data" | "raw" | "url";
  /** The text, the JSON of the data, standard base64, or the URL. */
  content: string;
  mediaType: string;
  filename: string;
  /** A raster image type that is safe in an `img`; never SVG. */
  image: boolean;
}

export interface Turn {
  /** The event that last touched it. */
  event: number;
  speaker: "user" | "agent" | "artifact";
  /** The artifact's name or id. */
  name: string;
  /** How many events the artifact was assembled from. */
  chunks: number;
  /** The artifact's last chunk has come. */
  complete: boolean;
  gapMs: number | null;
  /** Adjacent text chunks of an artifact are joined. */
  parts: PartView[];
  partsOmitted: number;
}

export interface TaskView {
  id: string;
  contextId: string;
  state: string;
  /** The latest states, oldest first. */
  path: string[];
  pathOmitted: number;
  /** Each move of the whole path, once. */
  steps: [from: string, to: string][];
  /** The task as a client holds it, indented. */
  json: string;
  /** Long lists in `json` show their last items only; `snapshot` has all. */
  abridged: boolean;
  /** What this event changed; the spans are in `json`. */
  changes: (Span & { description: string })[];
}

export interface Frame {
  event: TimelineEvent;
  /** The event's task or, if it has none, the task of the nearest earlier event. */
  task: TaskView | null;
  /** For each state, why a step to it would be refused, or null. */
  moves: Record<string, Refusal | null>;
  conversation: Turn[];
  turnsOmitted: number;
  /** The messages of the event's findings. */
  problems: { rule: string; severity: Severity; message: string }[];
  /** The wire text of an event made by hand, else "". */
  wire: string;
}

export type Action =
  | { type: "step"; state: string }
  | { type: "status"; text: string }
  | { type: "chunk"; artifactId: string; text: string; append: boolean; lastChunk: boolean }
  | { type: "send"; message: string }
  | { type: "cancel" };

export interface Branch {
  /** The events up to the branch point, then those of the accepted actions. */
  timeline: TimelineInfo;
  /** Why the first refused action was refused; later ones are not tried. */
  refusal: Refusal | null;
}

export type ExportFormat = "sse" | "jsonl" | "mermaid-state" | "mermaid-sequence";

export interface RuleExample {
  text: string;
  /** Whatever else the example needs, such as a card or a profile. */
  options: Options;
}

export interface RuleInfo {
  id: string;
  severity: Severity;
  versions: Protocol[];
  spec: string;
  title: string;
  explanation: string;
  /** Null for the few rules that no short text can show, such as the size limit. */
  bad: RuleExample | null;
  good: RuleExample | null;
}

interface Text {
  text: string;
}

interface Held {
  handle: number;
}

export interface CoreOperations {
  check: { args: Text & Options; result: Report };
  /** `check` for a screen. Findings in the card, task and profile options are left out. */
  checkBrief: { args: Text & Options; result: BriefReport };
  /** Judges a profile file; its findings have the input `profile`. */
  checkProfile: { args: Text & { lang?: Lang }; result: BriefReport };
  /** The text of a built-in profile. */
  profileText: { args: { name: string }; result: Text };
  /** A file's bytes as text; `problem` says why they are none, or is "". */
  decode: { args: { bytes: Uint8Array; lang?: Lang }; result: Text & { problem: string } };
  fix: { args: Text & Options & { upgrade?: boolean }; result: FixResult };
  step: { args: Options & { task: string; states: string[] }; result: StepResult };
  machine: { args: Pick<Options, "profile" | "lang">; result: Machine };
  replay: { args: Text & Options; result: TimelineInfo };
  events: { args: Held & Span; result: TimelineEvent[] };
  seek: { args: Held & { at: number }; result: Frame };
  /** The whole task after event `at`, as JSON text; "null" if there is none. */
  snapshot: { args: Held & { at: number }; result: Text };
  branch: { args: Held & { at: number; actions: Action[] }; result: Branch };
  /** The run of the task at event `at`, up to that event. */
  export: { args: Held & { at: number; format: ExportFormat }; result: Text };
  close: { args: Held; result: null };
  rules: { args: { lang?: Lang }; result: RuleInfo[] };
}
