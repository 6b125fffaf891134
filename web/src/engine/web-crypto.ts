import { fromBase64 } from "../base64";
import type { SignatureTrial } from "./api";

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
export async function verifies({ alg, key, input, signature }: SignatureTrial): Promise<boolean> {
  const algorithm = parameters(alg);
  try {
    const publicKey = await crypto.subtle.importKey("spki", fromBase64(key), algorithm, false, ["verify"]);
    return await crypto.subtle.verify(algorithm, publicKey, fromBase64(signature), fromBase64(input));
  } catch (error) {
    if ((error as Error).name === "NotSupportedError") throw error;
    return false;
  }
}
