import { joinDataSegments } from "../build/data-segments.mjs";
import { rewriteFunction } from "../build/direct-jumps.mjs";
import { expect, test } from "./support/test";

const hex = (text: string) => Buffer.from(text.replaceAll(" ", ""), "hex");

/** A function as Go writes it: two blocks in the loop, `first` and a jump to the second, then `last`. */
const goFunction = ({ shortcuts = "", first = "", jump = "4101 2100 0c01", last = "" }) =>
  hex(`00 0340 0240 0240 ${shortcuts} 2000 0e 02 0001 01 0b ${first} ${jump} 0b ${last} 0b 00 0b`);

test("a jump forward leaves its block instead of going through the table", () => {
  expect(rewriteFunction(goFunction({}))).toEqual(goFunction({ jump: "0c00" }));
});

test("the jumps back to one block share a shortcut before the table", () => {
  const back = (first: string, second: string) => `${first} 2100 0c00 ${second} 2100 0c00 ${first} 2100 0c00`;
  expect(rewriteFunction(goFunction({ jump: "", last: back("4101", "4100") }))).toEqual(
    goFunction({ shortcuts: "2000 417f 46 0d01 2000 417e 46 0d00", jump: "", last: back("417f", "417e") }),
  );
});

test("a jump to the suspending return becomes that return, and no other jump does", () => {
  const suspending = (code: string, result = "01") =>
    hex(`00 0240 0340 0240 2000 0e 01 00 00 0b ${code} 0b 00 0b 41${result} 0b`);
  expect(rewriteFunction(suspending("4100 0d01 4100 0d00"))).toEqual(suspending("4100 0440 4101 0f 0b 4100 0d00"));
  expect(rewriteFunction(suspending("4100 0d01", "02"))).toEqual(suspending("4100 0d01", "02"));
});

for (const [name, body] of Object.entries({
  "an unknown instruction": goFunction({ first: "fd0f" }),
  "an unknown extended instruction after the jump": goFunction({ last: "fc10 00" }),
  "another reader of the jump's target": goFunction({ last: "2000 1a" }),
  "no table": hex("00 4101 2100 0b"),
})) {
  test(`a function with ${name} is left as it is`, () => {
    expect(rewriteFunction(body)).toEqual(body);
  });
}

test("data segments are joined, unless one is of an unknown kind", () => {
  const module = (section: string) => hex(`0061736d 01000000 0b ${section}`);
  expect(joinDataSegments(module("0d 02 00 4101 0b 01aa 00 4104 0b 01bb"))).toEqual(
    module("0a 01 00 4101 0b 04aa0000bb"),
  );
  const passive = module("0a 02 00 4101 0b 01aa 01 01bb");
  expect(joinDataSegments(passive)).toEqual(passive);
});
