// Five characters for four bytes, where base64 takes 5.33. That keeps the single file within its size.
// The digits are the characters from "(" to "~" without "<" and the backslash, so a script needs no escapes.

const digit = (code: number) => code - 40 - Number(code > 60) - Number(code > 92);

/** The last digit says how many bytes of padding follow the data. */
export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const codes = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer(((codes.length - 1) / 5) * 4));
  for (let from = 0, to = 0; to < words.byteLength; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) word = (Math.imul(word, 85) + digit(codes[from])) | 0;
    words.setInt32(to, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - digit(codes[codes.length - 1]));
}
