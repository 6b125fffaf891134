// Writes a message or an event as programs print it.

const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const isObject = (value) => typeof value === "object";

/** A flat object as a google.protobuf.Value. */
const asValue = (data) => ({
  structValue: {
    fields: Object.entries(data).map(([key, value]) => ({ key, value: { [`${typeof value}Value`]: value } })),
  },
});

export function protobufText(message, indent = "") {
  const field = (name, value) => {
    const start = indent + snakeCase(name);
    if (!isObject(value)) return `${start}: ${name === "role" || name === "state" ? value : JSON.stringify(value)}\n`;
    return `${start} {\n${protobufText(name === "data" ? asValue(value) : value, `${indent}  `)}${indent}}\n`;
  };
  return Object.entries(message)
    .flatMap(([name, values]) => [values].flat().map((value) => field(name, value)))
    .join("");
}

export function pythonLiteral(value) {
  if (value === true || value === false) return value ? "True" : "False";
  if (!isObject(value)) return typeof value === "string" ? `'${value}'` : String(value);
  if (Array.isArray(value)) return `[${value.map(pythonLiteral).join(", ")}]`;
  const members = Object.entries(value).map(([name, member]) => `'${name}': ${pythonLiteral(member)}`);
  return `{${members.join(", ")}}`;
}

function pydanticPart({ text, data, url, mediaType }) {
  if (text) return `TextPart(kind='text', metadata=None, text='${text}')`;
  if (data) return `DataPart(data=${pythonLiteral(data)}, kind='data', metadata=None)`;
  return `FilePart(file=FileWithUri(mime_type='${mediaType}', name=None, uri='${url}'), kind='file', metadata=None)`;
}

/** A user's message as the Python SDK for 0.3 shows it. */
export function pydanticMessage({ messageId, parts }) {
  const shown = parts.map((part) => `Part(root=${pydanticPart(part)})`).join(", ");
  return `Message(context_id=None, kind='message', message_id='${messageId}', parts=[${shown}], role=<Role.user: 'user'>)`;
}
