import { fromBase64 } from "../base64";
import type { BriefReport, SignatureTrial } from "./api";
import type { Args, Engine } from "./engine";

/** The parameters of a JWS algorithm, for both importing and verifying. */
function parameters(alg: string) {
  const bits = Number(alg.slice(2));
  const hash = `SHA-${bits}`;
  if (alg.startsWith("ES")) return { name: "ECDSA", hash, namedCurve: `P-${bits === 512 ? 521 : bits}` };
  if (alg.startsWith("RS")) return { name: "RSASSA-PKCS1-v1_5", hash };
  if (alg.startsWith("PS")) return { name: "RSA-PSS", hash, saltLength: bits / 8 };
  return { name: "Ed25519" };
}

/** Does the arithmetic that the engine planned. Rejects if the browser lacks the algorithm, which is no verdict. */
async function verifies({ alg, key, input, signature }: SignatureTrial): Promise<boolean> {
  const algorithm = parameters(alg);
  try {
    const publicKey = await crypto.subtle.importKey("spki", fromBase64(key), algorithm, false, ["verify"]);
    return await crypto.subtle.verify(algorithm, publicKey, fromBase64(signature), fromBase64(input));
  } catch (error) {
    if ((error as Error).name === "NotSupportedError") throw error;
    return false;
  }
}

/** Says for each trial of a card's signatures whether it verified. */
export async function outcomesOf(engine: Engine, card: string, keys: string): Promise<boolean[]> {
  const trials = await engine.call("signatureTrials", { card, keys });
  return Promise.all(trials.map(verifies));
}

/** Whether a check of this text could be told more by these keys. */
export function canVerify(text: string, keys: string): boolean {
  return keys.trim() !== "" && text.includes("signatures") && crypto.subtle !== undefined;
}

/** Checks a text with the outcome of its signatures, or without if the browser lacks their algorithm. */
export async function checkSigned(engine: Engine, args: Args<"checkBrief">, keys: string): Promise<BriefReport> {
  const outcomes = await outcomesOf(engine, args.text, keys).catch(() => undefined);
  return outcomes ? engine.call("checkSigned", { ...args, keys, outcomes }) : engine.call("checkBrief", args);
}
