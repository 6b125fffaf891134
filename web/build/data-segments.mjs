// Go's linker leaves out every run of eight zeros in the data, which cuts it into some 90,000 segments.
// Their headers compress far worse than the zeros, and each is a step of instantiation.

import { orUnchanged, rewriteSection, signed, withSize } from "./wasm-format.mjs";

const dataSection = 11;
const [firstMemory, i32Const, end] = [0x00, 0x41, 0x0b];

function readSegment(reader) {
  reader.expect(firstMemory, i32Const);
  const address = reader.number();
  reader.expect(end);
  return { address, bytes: reader.sized() };
}

function joinSegments(reader) {
  const segments = reader.list(() => readSegment(reader));
  const start = segments.reduce((least, { address }) => Math.min(least, address), Infinity);
  const stop = segments.reduce((most, { address, bytes }) => Math.max(most, address + bytes.length), 0);
  const data = Buffer.alloc(stop - start);
  for (const { address, bytes } of segments) data.set(bytes, address - start);

  const head = Buffer.from([firstMemory, i32Const, ...signed(start), end]);
  return [Buffer.concat([head, withSize(data)])];
}

/** The module with one data segment, or as it is if it has a segment of another kind. */
export const joinDataSegments = orUnchanged((wasm) => rewriteSection(wasm, dataSection, joinSegments));
