// JavaScript callers have no compiler, and the engine would pass over most of their mistakes.

import type { Options } from "../engine/api";
import type { Args } from "../engine/engine";

/** The engine would take any other value for its JSON, and report positions in a text that nobody has. */
export function text(value: string): string {
  if (typeof value !== "string") throw new TypeError("Pass the document as a string, for example with JSON.stringify.");
  return value;
}

export function states(value: string[]): string[] {
  const isList = Array.isArray(value) && value.every((state) => typeof state === "string");
  if (!isList) throw new TypeError('Pass the states as an array of strings, such as ["TASK_STATE_WORKING"].');
  return value;
}

/** An option that Go gains fails the type check until it is listed here. */
export const checkOptions: Record<keyof Options, true> = {
  as: true,
  hint: true,
  protocol: true,
  profile: true,
  card: true,
  task: true,
  lang: true,
  strict: true,
  ignore: true,
  expect: true,
  fileName: true,
  abridged: true,
  example: true,
};

export const fixOptions: Record<Exclude<keyof Args<"fix">, "text">, true> = {
  ...checkOptions,
  upgrade: true,
  keepInterfaces: true,
};

export const diffOptions: Record<Exclude<keyof Args<"diff">, "old" | "new">, true> = { lang: true };

/** A mistyped option would silently check less. */
export function known<Given extends object>(options: Given | undefined, names: object): Given | undefined {
  const unknown = Object.keys(options ?? {}).find((name) => !Object.hasOwn(names, name));
  if (unknown) throw new TypeError(`There is no option "${unknown}".`);
  return options;
}
