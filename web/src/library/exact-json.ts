import { isInteger, parse } from "lossless-json";

function toNumber(digits: string): number | bigint {
  const number = Number(digits);
  return isInteger(digits) && !Number.isSafeInteger(number) ? BigInt(digits) : number;
}

/** Like JSON.parse, but an integer that a number would round becomes a BigInt. */
export function parseExactly(json: string) {
  const mayRound = /\d{16}/.test(json);
  if (!mayRound) return JSON.parse(json);
  return parse(json, null, { parseNumber: toNumber, onDuplicateKey: ({ newValue }) => newValue });
}
