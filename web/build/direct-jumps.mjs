// So that a goroutine can resume anywhere, Go compiles a function to a loop around a table of its blocks:
//
//   loop  block … block  local.get 0  br_table …  end  <code>  end  <code> …  end
//
// Every jump stores its target in local 0 and goes back to the table, which neither V8 nor wasm-opt
// sees through. A jump forward can instead leave the block that ends at its target. That does the same,
// since only the table reads local 0, and every jump that still goes there sets it first.
// A jump back gets a shortcut: it stores a key of its own, which is tested for before the table.
//
// After each call, a jump out of the loop leads to `return 1` if the goroutine is to be suspended. Its
// distance differs every time, so writing that return in its place makes the engine compress better.
//
// A function of any other form stays as it is, so a new release of Go can only make the engine slower.

import { orUnchanged, Reader, rewriteSection, UnknownForm, unsigned, withSize } from "./wasm-format.mjs";

const codeSection = 10;
const [block, loop, ifThen, end, br, brIf, brTable, leave] = [0x02, 0x03, 0x04, 0x0b, 0x0c, 0x0d, 0x0e, 0x0f];
const [localGet, localSet, globalGet, i32Const, i32Equal, noResult] = [0x20, 0x21, 0x23, 0x41, 0x46, 0x40];
const [f32Const, f64Const, extended, memoryCopy, memoryFill] = [0x43, 0x44, 0xfc, 10, 11];
const loadStackPointer = [globalGet, 0, localSet, 1];
// An indirect call borrows local 0, and sets it just before it reads it.
const prepareIndirectCall = [localSet, 0, i32Const, 0, localGet, 0];
const suspendingEnd = Buffer.from([end, i32Const, 1, end]);
const suspendIf = [ifThen, noResult, i32Const, 1, leave, end];

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
const taking = (count, opcodes) => opcodes.map((opcode) => [opcode, count]);

/** How many numbers follow each opcode. */
const operandCounts = new Map([
  // unreachable, nop, else, end, return, drop, select and arithmetic
  ...taking(0, [0x00, 0x01, 0x05, end, leave, 0x1a, 0x1b, ...range(0x45, 0xc4)]),
  // blocks, br, br_if, call, variables, the memory's size and integer constants
  ...taking(1, [block, loop, ifThen, br, brIf, 0x10, ...range(localGet, 0x24), ...range(0x3f, 0x42)]),
  // call_indirect, loads and stores
  ...taking(2, [0x11, ...range(0x28, 0x3e)]),
]);

/** The same for those that follow the prefix `extended`. The first eight convert floats. */
const extendedOperandCounts = new Map([...taking(0, range(0, 7)), [memoryCopy, 2], [memoryFill, 1]]);

function skipOperands(reader, opcode) {
  if (opcode === f32Const || opcode === f64Const) {
    reader.take(opcode === f32Const ? 4 : 8);
    return;
  }
  const readsTarget = opcode === localGet && reader.bytes[reader.at] === 0;
  const count = opcode === extended ? extendedOperandCounts.get(reader.number()) : operandCounts.get(opcode);
  if (readsTarget || count === undefined) throw new UnknownForm();
  for (let index = 0; index < count; index++) reader.number();
}

/** Reads a function up to its table. `blocks` counts those that are then open inside the loop. */
function readDispatch(reader) {
  reader.list(() => [reader.number(), reader.byte()]);
  reader.skip(...loadStackPointer);
  const canSuspend = reader.skip(block, noResult) && reader.bytes.subarray(-suspendingEnd.length).equals(suspendingEnd);
  reader.expect(loop, noResult);
  let blocks = 0;
  while (reader.skip(block, noResult)) blocks++;
  const tableAt = reader.at;
  reader.expect(localGet, 0, brTable);
  return { canSuspend, blocks, tableAt, table: [...reader.list(() => reader.number()), reader.number()] };
}

const mostShortcuts = 12;
/** The constant -1 for the first shortcut, -2 for the next and so on, which Go never stores. */
const key = (index) => [i32Const, 0x7f - index];

export const rewriteFunction = orUnchanged((body) => {
  const reader = new Reader(body);
  const { canSuspend, blocks, tableAt, table } = readDispatch(reader);
  const pieces = [];
  // The blocks that have a shortcut.
  const heads = [];
  let copied = tableAt;
  let depth = blocks;
  // The table's blocks are numbered from the inside, and this many of them have ended.
  let passed = 0;

  function replace(from, bytes) {
    pieces.push(body.subarray(copied, from), Buffer.from(bytes));
    copied = reader.at;
  }

  function jumpBack(from, target) {
    if (!heads.includes(target) && heads.length < mostShortcuts) heads.push(target);
    if (heads.includes(target)) replace(from, [...key(heads.indexOf(target)), localSet, 0, br, ...unsigned(depth)]);
  }

  while (reader.at < body.length) {
    reader.skip(...prepareIndirectCall);
    const from = reader.at;
    const opcode = reader.byte();
    if (opcode === i32Const) {
      const target = table[reader.number()];
      const jumps = target < blocks && reader.skip(localSet, 0, br, ...unsigned(depth));
      if (jumps && target >= passed) replace(from, [br, ...unsigned(depth - blocks + target)]);
      else if (jumps) jumpBack(from, target);
    } else if (opcode === brIf) {
      const leavesLoop = reader.number() === depth + 1;
      if (canSuspend && leavesLoop) replace(from, suspendIf);
    } else {
      skipOperands(reader, opcode);
      if (opcode === block || opcode === loop || opcode === ifThen) depth++;
      if (opcode === end) depth--;
      passed = Math.max(passed, blocks - depth);
    }
  }
  const shortcuts = heads.map((target, index) =>
    Buffer.from([localGet, 0, ...key(index), i32Equal, brIf, ...unsigned(target)]),
  );
  return Buffer.concat([body.subarray(0, tableAt), ...shortcuts, ...pieces, body.subarray(copied)]);
});

export const makeJumpsDirect = (wasm) =>
  rewriteSection(wasm, codeSection, (reader) => reader.list(() => withSize(rewriteFunction(reader.sized()))));
