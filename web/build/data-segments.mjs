// Go's linker leaves out every run of eight zeros in the data, which cuts it into some 90,000 segments.
// Their headers compress far worse than the zeros, and each is a step of instantiation.

import { rewriteSection, signed, withSize } from "./wasm-format.mjs";

const dataSection = 11;
const [firstMemory, i32Const, end] = [0x00, 0x41, 0x0b];

function readSegment(reader) {
  const address = reader.skip(firstMemory, i32Const) && reader.number();
  if (address === false || !reader.skip(end)) throw new Error("unexpected data segment in the engine");
  return { address, bytes: reader.sized() };
}

/** The module with one data segment, after `edit(memory)` has seen the memory that it starts with. */
export function joinDataSegments(wasm, edit) {
  return rewriteSection(wasm, dataSection, (reader) => {
    const segments = reader.list(() => readSegment(reader));
    const memory = Buffer.alloc(segments.at(-1).address + segments.at(-1).bytes.length);
    for (const { address, bytes } of segments) memory.set(bytes, address);
    edit(memory);

    const start = segments[0].address;
    const head = Buffer.from([firstMemory, i32Const, ...signed(start), end]);
    return [Buffer.concat([head, withSize(memory.subarray(start))])];
  });
}
