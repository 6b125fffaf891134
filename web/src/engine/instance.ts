// The host's half of the calling convention that wasm/main.go describes.

import { createGo } from "build:go";
import { EngineFault } from "./fault";

interface Exports {
  mem: WebAssembly.Memory;
  a2a_buffer(size: number): number;
  a2a_call(length: number): number;
}

type Field = string | Uint8Array;

const lengthSize = 4;
const maxBytesPerUnit = 3;
// Go grows its memory 4 MiB at a time, and each time the host collects its own garbage. Pages that are
// reserved before Go starts cost nothing until it uses them. These are 128 MiB.
const reservedPages = 2048;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function fieldsOf(operation: string, args: object): Field[] {
  const fields: Field[] = [operation];
  for (const [name, value] of Object.entries(args)) {
    if (value === undefined || value === null) continue;
    fields.push(name, typeof value === "string" || value instanceof Uint8Array ? value : JSON.stringify(value));
  }
  return fields;
}

type Host = ReturnType<typeof createHost>;

/** Go's runtime, with its output collected, and an exit turned into an exception. */
function createHost() {
  const stderr: string[] = [];
  const go = createGo({ writeSync: (_, bytes) => stderr.push(decoder.decode(bytes)) });
  go.exit = (status) => {
    throw new Error(`exit status ${status}`);
  };
  return { go, stderr };
}

/** One running Go program. It is of no use after it has thrown an EngineFault. */
export class Instance {
  readonly #exports: Exports;
  readonly #stderr: string[];
  #room = 0;
  #inbox = 0;
  #view: DataView;

  /** Chromium lets a page's own thread instantiate a module of this size only asynchronously. */
  static async start(module: WebAssembly.Module): Promise<Instance> {
    const host = createHost();
    return new Instance(host, await WebAssembly.instantiate(module, host.go.importObject));
  }

  static startNow(module: WebAssembly.Module): Instance {
    const host = createHost();
    return new Instance(host, new WebAssembly.Instance(module, host.go.importObject));
  }

  private constructor({ go, stderr }: Host, instance: WebAssembly.Instance) {
    this.#stderr = stderr;
    this.#exports = instance.exports as unknown as Exports;
    this.#exports.mem.grow(reservedPages);
    this.#view = new DataView(this.#exports.mem.buffer);
    // A program that dies while it starts is reported by the first call, from its stderr.
    go.run(instance).catch(() => {});
  }

  /** Returns the answer's JSON text. */
  call(operation: string, args: object): string {
    const fields = fieldsOf(operation, args);
    const units = fields.reduce((sum, field) => sum + lengthSize + field.length, 0);
    try {
      // Most text is ASCII, and wasm memory never shrinks, so the worst case is reserved only on need.
      const length = this.#write(fields, units) || this.#write(fields, units * maxBytesPerUnit);
      const answer = this.#exports.a2a_call(length) >>> 0;
      const memory = this.#memory();
      return decoder.decode(new Uint8Array(memory.buffer, answer + lengthSize, memory.getUint32(answer, true)));
    } catch (cause) {
      const detail = this.#stderr.join("").trim() || String(cause);
      throw new EngineFault({ kind: detail.includes("out of memory") ? "memory" : "panic", detail });
    }
  }

  /** Returns the request's length, or 0 if it needs more room. */
  #write(fields: Field[], room: number): number {
    if (room > this.#room) {
      this.#inbox = this.#exports.a2a_buffer(room) >>> 0;
      this.#room = room;
    }
    const memory = this.#memory();
    let length = 0;
    for (const field of fields) {
      const free = this.#room - length - lengthSize;
      if (free < field.length) return 0;
      const target = new Uint8Array(memory.buffer, this.#inbox + length + lengthSize, free);
      let size = field.length;
      if (typeof field === "string") {
        const { read, written } = encoder.encodeInto(field, target);
        if (read < field.length) return 0;
        size = written;
      } else {
        target.set(field);
      }
      memory.setUint32(this.#inbox + length, size, true);
      length += lengthSize + size;
    }
    return length;
  }

  /** Growing the memory replaces its buffer. */
  #memory(): DataView {
    const { buffer } = this.#exports.mem;
    if (this.#view.buffer !== buffer) this.#view = new DataView(buffer);
    return this.#view;
  }
}
