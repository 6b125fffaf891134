// Small task runs for the timeline's tests.

const ids = (taskId: string) => ({ taskId, contextId: "C-1" });

export const said = (messageId: string, role: "USER" | "AGENT", parts: object[], taskId = "T-1") => ({
  messageId,
  ...ids(taskId),
  role: `ROLE_${role}`,
  parts,
});

export const opened = (id = "T-1", history?: object[]) => ({
  task: { id, contextId: "C-1", status: { state: "TASK_STATE_SUBMITTED" }, history },
});

export const moved = (state: string, details = {}, taskId = "T-1") => ({
  statusUpdate: { ...ids(taskId), status: { state: `TASK_STATE_${state}`, ...details } },
});

export const chunk = (artifact: object, flags = {}, taskId = "T-1") => ({
  artifactUpdate: { ...ids(taskId), artifact: { artifactId: "A-1", ...artifact }, ...flags },
});

export const jsonLines = (events: object[]) => events.map((event) => JSON.stringify(event)).join("\n");

/** Eight events: the agent asks back, gets its answer, and delivers an artifact in two chunks. */
export const conversation = jsonLines([
  opened("T-1", [said("M-1", "USER", [{ text: "Book a table" }])]),
  moved("WORKING", { timestamp: "2026-06-01T09:00:01Z" }),
  moved("INPUT_REQUIRED", {
    message: said("M-2", "AGENT", [{ text: "For how many?" }]),
    timestamp: "2026-06-01T09:00:03.500Z",
  }),
  { message: said("M-3", "USER", [{ text: "Four" }]) },
  moved("WORKING"),
  chunk({ name: "booking", parts: [{ text: "Table for " }] }),
  chunk({ parts: [{ text: "four at eight" }] }, { append: true, lastChunk: true }),
  moved("COMPLETED"),
]);
