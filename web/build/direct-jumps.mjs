// So that a goroutine can resume anywhere, Go compiles a function to a loop around a table of its blocks:
//
//   loop  block … block  local.get 0  br_table …  end  <code>  end  <code> …  end
//
// Every jump stores its target in local 0 and goes back to the table, which neither V8 nor wasm-opt
// sees through. A jump forward can instead leave the block that ends at its target. That does the same,
// since only the table reads local 0, and every jump that still goes there sets it first.

import { Reader, rewriteSection, unsigned, withSize } from "./wasm-format.mjs";

const codeSection = 10;
const [block, loop, ifThen, end, br, brTable] = [0x02, 0x03, 0x04, 0x0b, 0x0c, 0x0e];
const [localGet, localSet, i32Const, noResult] = [0x20, 0x21, 0x41, 0x40];
const loadStackPointer = [0x23, 0, localSet, 1];

const within = (code, first, last) => code >= first && code <= last;

/** Moves past what follows an opcode. One that Go is not known to write stops the build. */
function skipOperands(reader, code) {
  if (code <= 0x01 || [0x05, end, 0x0f, 0x1a, 0x1b].includes(code) || within(code, 0x45, 0xc4)) return;
  if (code === 0x11 || within(code, 0x28, 0x3e)) {
    reader.number();
    reader.number();
  } else if (within(code, block, ifThen) || [br, 0x0d, 0x10].includes(code)) reader.number();
  else if (within(code, localGet, 0x24) || within(code, 0x3f, 0x42)) reader.number();
  else if (code === 0x43 || code === 0x44) reader.take(code === 0x43 ? 4 : 8);
  else if (code === 0xfc && reader.bytes[reader.at] <= 7) reader.take(1);
  else if (!(code === 0xfc && (reader.skip(10, 0, 0) || reader.skip(11, 0)))) {
    throw new Error(`unexpected opcode 0x${code.toString(16)} in the engine`);
  }
}

/** Reads a function up to its table, if it has the loop. `blocks` counts those that are then open inside it. */
function readDispatch(reader) {
  reader.list(() => [reader.number(), reader.take(1)]);
  reader.skip(...loadStackPointer);
  reader.skip(block, noResult);
  if (!reader.skip(loop, noResult)) return undefined;
  let blocks = 0;
  while (reader.skip(block, noResult)) blocks++;
  return reader.skip(localGet, 0, brTable)
    ? { blocks, table: [...reader.list(() => reader.number()), reader.number()] }
    : undefined;
}

function rewriteFunction(body) {
  const reader = new Reader(body);
  const dispatch = readDispatch(reader);
  if (!dispatch) return body;
  const { blocks, table } = dispatch;
  const pieces = [];
  let copied = 0;
  // The table's blocks are numbered from the inside, and `passed` of them have ended.
  for (let depth = blocks, passed = 0; passed < blocks; passed = Math.max(passed, blocks - depth)) {
    const from = reader.at;
    const code = body[reader.at++];
    if (code === i32Const) {
      const target = table[reader.number()];
      if (target >= passed && reader.skip(localSet, 0, br, ...unsigned(depth))) {
        pieces.push(body.subarray(copied, from), Buffer.from([br, ...unsigned(depth - blocks + target)]));
        copied = reader.at;
      }
    } else {
      skipOperands(reader, code);
      if (within(code, block, ifThen)) depth++;
      if (code === end) depth--;
    }
  }
  return Buffer.concat([...pieces, body.subarray(copied)]);
}

export const makeJumpsDirect = (wasm) =>
  rewriteSection(wasm, codeSection, (reader) => reader.list(() => withSize(rewriteFunction(reader.sized()))));
