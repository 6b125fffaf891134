// Go keeps the file, line and inlined callers of every instruction, an eighth of the engine's size, and
// no flag leaves them out. Only tracebacks read them: without them a panic in the engine still names
// its functions, and the same input gives the lines on the command line.

/** The layouts below are from runtime/symtab.go and internal/abi/symtab.go of this release. */
export const knownRelease = /^go1\.26\b/;

const magic = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const header = { count: 8, names: 32, pcTables: 56, functions: 64 };
const func = { name: 4, stackTable: 16, pcdataCount: 28, funcdataCount: 43, pcdata: 44 };
const moduledata = { funcdata: 320 };
const noFuncdata = 0xffffffff;

const forTracebacks = {
  fields: [20, 24, 32, 36], // pcfile, pcln, cuOffset, startLine
  pcdata: [2, 3], // InlTreeIndex, ArgLiveIndex
  funcdata: [3, 5, 6], // InlTree, ArgInfo, ArgLiveInfo
};

/** Where the record of each function lies, and where it has its references to other tables. */
function readFunctions(table) {
  const read = (at) => table.readUInt32LE(at);
  const words = (from, length) => Array.from({ length }, (_, index) => from + 4 * index);
  const first = read(header.functions);
  return Array.from({ length: read(header.count) }, (_, index) => {
    const at = first + read(first + 8 * index + 4);
    const pcdata = words(at + func.pcdata, read(at + func.pcdataCount));
    const funcdata = words(at + func.pcdata + 4 * pcdata.length, table[at + func.funcdataCount]);
    return { at, pcdata, funcdata };
  });
}

function dropReferences(table, { at, pcdata, funcdata }) {
  for (const field of forTracebacks.fields) table.writeUInt32LE(0, at + field);
  for (const index of forTracebacks.pcdata) if (pcdata[index]) table.writeUInt32LE(0, pcdata[index]);
  for (const index of forTracebacks.funcdata) if (funcdata[index]) table.writeUInt32LE(noFuncdata, funcdata[index]);
}

/** The start of each name, pc table and funcdata that a function refers to, in ascending order. */
function referenced(table, functions, funcdataStart) {
  const read = (at) => table.readUInt32LE(at);
  const starts = functions.flatMap(({ at, pcdata, funcdata }) => [
    read(header.names) + read(at + func.name),
    ...[at + func.stackTable, ...pcdata].map((field) => read(header.pcTables) + read(field)),
    ...funcdata.map(read).flatMap((offset) => (offset === noFuncdata ? [] : funcdataStart + offset)),
  ]);
  return new Set(starts.sort((a, b) => a - b));
}

/** The runtime's moduledata knows it, and begins with pointers to the table and to its names. */
function funcdataAddress(memory, table) {
  const pointers = BigUint64Array.from([table, table + memory.readUInt32LE(table + header.names)], BigInt);
  const at = memory.indexOf(Buffer.from(pointers.buffer));
  if (at < 0) throw new Error("the engine's function table is not where this build expects it");
  return memory.readUInt32LE(at + moduledata.funcdata);
}

/** Zeros those tables in the engine's memory image. Nothing moves, and zeros compress to almost nothing. */
export function blankLineTables(memory) {
  const address = memory.indexOf(magic);
  const table = memory.subarray(address);
  const funcdataStart = funcdataAddress(memory, address) - address;
  const functions = readFunctions(table);
  const before = [...referenced(table, functions, funcdataStart)];
  for (const each of functions) dropReferences(table, each);
  const needed = referenced(table, functions, funcdataStart);

  // Names and pc tables end in a zero, and lie before the functions.
  const texts = Buffer.from(table.subarray(0, table.readUInt32LE(header.functions)));
  table.fill(0, table.readUInt32LE(header.names), texts.length);
  for (const start of needed) if (start < texts.length) texts.copy(table, start, start, texts.indexOf(0, start + 1));
  // A funcdata ends where the next begins.
  for (const [index, start] of before.slice(0, -1).entries()) {
    if (start > texts.length && !needed.has(start)) table.fill(0, start, before[index + 1]);
  }
}
