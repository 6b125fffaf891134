// The little of https://webassembly.github.io/spec/core/binary/ that rewriting Go's output needs.

const preambleSize = 8;

export const unsigned = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >> 7)]);

export const signed = (value) => (value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...signed(value >> 7)]);

export const withSize = (bytes) => Buffer.concat([Buffer.from(unsigned(bytes.length)), bytes]);

/** Something that Go is not known to write. Another release may, and what holds it is then left alone. */
export class UnknownForm extends Error {}

/** Makes a rewrite give its bytes back as they are when it meets an unknown form. */
export function orUnchanged(rewrite) {
  return (bytes) => {
    try {
      return rewrite(bytes);
    } catch (error) {
      if (error instanceof UnknownForm) return bytes;
      throw error;
    }
  };
}

export class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  byte() {
    if (this.at >= this.bytes.length) throw new UnknownForm();
    return this.bytes[this.at++];
  }

  number() {
    const byte = this.byte();
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  sized() {
    return this.take(this.number());
  }

  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }

  /** Moves past these bytes, if they come next. */
  skip(...bytes) {
    const found = bytes.every((byte, index) => this.bytes[this.at + index] === byte);
    if (found) this.at += bytes.length;
    return found;
  }

  /** Moves past these bytes, which must come next. */
  expect(...bytes) {
    const found = this.skip(...bytes);
    if (!found) throw new UnknownForm();
  }
}

/** The module with the items that `rewrite(reader)` returns in place of a section's own. */
export function rewriteSection(wasm, id, rewrite) {
  const reader = new Reader(wasm);
  reader.take(preambleSize);
  while (reader.number() !== id) reader.sized();
  const before = wasm.subarray(0, reader.at);
  const items = rewrite(new Reader(reader.sized()));
  const section = Buffer.concat([Buffer.from(unsigned(items.length)), ...items]);
  return Buffer.concat([before, withSize(section), wasm.subarray(reader.at)]);
}
