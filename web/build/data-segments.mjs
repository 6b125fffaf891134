// Go's linker leaves out every run of eight zeros in the data, which cuts it into some 90,000 segments.
// Their headers compress far worse than the zeros, and each is a step of instantiation.
// See https://webassembly.github.io/spec/core/binary/modules.html#data-section for the format.

const preambleSize = 8;
const dataSection = 11;
const [firstMemory, i32Const, end] = [0x00, 0x41, 0x0b];

/** A number in LEB128, at the five bytes that suit both its signed and its unsigned form. */
const leb128 = (value) => [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

class Reader {
  constructor(bytes, at) {
    Object.assign(this, { bytes, at });
  }

  take(count) {
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  number() {
    const byte = this.bytes[this.at++];
    return byte < 0x80 ? byte : (byte & 0x7f) + 0x80 * this.number();
  }

  expect(...bytes) {
    if (!this.take(bytes.length).equals(Buffer.from(bytes))) throw new Error("unexpected data segment in the engine");
  }
}

function readSegments(section) {
  const reader = new Reader(section, 0);
  return Array.from({ length: reader.number() }, () => {
    reader.expect(firstMemory, i32Const);
    const address = reader.number();
    reader.expect(end);
    return { address, bytes: reader.take(reader.number()) };
  });
}

/** The module with one data segment, after `edit(memory)` has seen the memory that it starts with. */
export function joinDataSegments(wasm, edit) {
  const reader = new Reader(wasm, preambleSize);
  while (reader.number() !== dataSection) reader.take(reader.number());
  const before = wasm.subarray(0, reader.at);
  const segments = readSegments(reader.take(reader.number()));

  const memory = Buffer.alloc(segments.at(-1).address + segments.at(-1).bytes.length);
  for (const { address, bytes } of segments) memory.set(bytes, address);
  edit(memory);

  const start = segments[0].address;
  const data = memory.subarray(start);
  const head = [1, firstMemory, i32Const, ...leb128(start), end, ...leb128(data.length)];
  const size = leb128(head.length + data.length);
  return Buffer.concat([before, Buffer.from([...size, ...head]), data, wasm.subarray(reader.at)]);
}
