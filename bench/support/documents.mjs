// Generated inputs. `seed` makes each differ; in a `faulty` one, every twentieth item breaks the schema, the first included.

const words = "refund order policy ticket invoice parcel review summary customer 退款 route estimate".split(" ");
const prose = (seed, count) =>
  Array.from({ length: count }, (_, i) => words[(seed * 7 + i * 5) % words.length]).join(" ");
export const list = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const breaks = (faulty, i) => faulty && i % 20 === 0;

export const pretty = (value) => JSON.stringify(value, null, 2);

export function card(count, seed, faulty) {
  return {
    name: `Agent ${seed}`,
    description: prose(seed, 12),
    version: `1.${seed}.0`,
    supportedInterfaces: [
      { url: `https://agent${seed}.acme.dev/a2a`, protocolBinding: "JSONRPC", protocolVersion: "1.0" },
    ],
    provider: { organization: "Acme", url: "https://acme.dev" },
    capabilities: { streaming: true, pushNotifications: false },
    securitySchemes: { bearer: { httpAuthSecurityScheme: { scheme: "Bearer" } } },
    securityRequirements: [{ schemes: { bearer: { list: [] } } }],
    defaultInputModes: ["text/plain", "application/json"],
    defaultOutputModes: ["text/plain"],
    skills: list(count, (i) => ({
      id: `skill-${seed}-${i}`,
      name: prose(seed + i, 3),
      description: prose(seed + i, 14),
      tags: breaks(faulty, i) ? "refund" : prose(i, 3).split(" "),
      examples: [prose(seed + i + 1, 8)],
    })),
  };
}

export function legacyCard(count, seed) {
  const { supportedInterfaces, securityRequirements: _, ...shared } = card(count, seed);
  return {
    protocolVersion: "0.3.0",
    url: supportedInterfaces[0].url,
    preferredTransport: "JSONRPC",
    ...shared,
    securitySchemes: { bearer: { type: "http", scheme: "Bearer" } },
    security: [{ bearer: [] }],
  };
}

/** A card in which every skill has a name in snake_case. */
export function misnamedCard(count, seed) {
  const valid = card(count, seed);
  return {
    ...valid,
    skills: valid.skills.map(({ examples, ...skill }) => ({ ...skill, input_modes: ["text/plain"], examples })),
  };
}

function part(seed, i, faulty) {
  if (breaks(faulty, i)) return { text: seed };
  if (i % 3 === 1) return { data: { order: `O-${seed}-${i}`, amount: i * 1.5 }, mediaType: "application/json" };
  if (i % 3 === 2) return { url: `https://files.acme.dev/${seed}/${i}.pdf`, mediaType: "application/pdf" };
  return { text: prose(seed + i, 20) };
}

export function message(count, seed, faulty) {
  return { messageId: `M-${seed}`, role: "ROLE_USER", parts: list(count, (i) => part(seed, i, faulty)) };
}

export function task(count, seed, faulty) {
  const ids = { taskId: `T-${seed}`, contextId: `C-${seed}` };
  return {
    id: ids.taskId,
    contextId: ids.contextId,
    status: { state: "TASK_STATE_COMPLETED", timestamp: "2026-03-04T05:06:07Z" },
    artifacts: [{ artifactId: "A-1", name: "Summary", parts: [part(seed, 0)] }],
    history: list(count, (i) => ({
      messageId: `M-${seed}-${i}`,
      role: i % 2 ? "ROLE_AGENT" : "ROLE_USER",
      ...ids,
      parts: [part(seed, i, faulty)],
    })),
  };
}

/** The events of one task: it opens, streams an artifact with a status now and then, and completes. */
export function events(count, seed) {
  const ids = { taskId: `T-${seed}`, contextId: `C-${seed}` };
  const status = (state) => ({ statusUpdate: { ...ids, status: { state } } });
  return list(Math.max(count, 2), (i) => {
    if (i === 0)
      return { task: { id: ids.taskId, contextId: ids.contextId, status: { state: "TASK_STATE_SUBMITTED" } } };
    if (i >= count - 1) return status("TASK_STATE_COMPLETED");
    if (i % 10 === 2) return status(i % 20 === 2 ? "TASK_STATE_WORKING" : "TASK_STATE_INPUT_REQUIRED");
    return {
      artifactUpdate: { ...ids, artifact: { artifactId: "A-1", parts: [{ text: prose(i, 4) }] }, append: i > 1 },
    };
  });
}

export const sse = (values) => values.map((value) => `data: ${JSON.stringify(value)}\n\n`).join("");

/** Different texts of about `size` bytes, from `write(count, seed)`. */
export function variants(size, write) {
  const length = (count) => Buffer.byteLength(write(count, 1));
  const perItem = (length(140) - length(20)) / 120;
  const count = Math.max(1, Math.round(20 + (size - length(20)) / perItem));
  // Through bytes, so that each is one flat string, as one read from a file or an editor is.
  return list(size > 1e6 ? 3 : 32, (seed) => Buffer.from(write(count, seed + 1)).toString());
}
