import type { Lang } from "../engine/api";

/** A table of strings, or of functions that make them. The Chinese one must match the English in shape. */
export function translations<T>(en: T, zh: NoInfer<T>): Record<Lang, T> {
  return { en, zh };
}

/** The product's language for a BCP 47 tag. */
export function langOf(tag: string): Lang {
  return /^zh\b/i.test(tag) ? "zh" : "en";
}

/** An English count with its noun, such as "1 error" or "2 errors". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
