import { effect, signal } from "@preact/signals";
import type { Lang } from "../engine/api";
import { langOf } from "../i18n/translations";
import { readStored, store } from "./storage";

export const lang = signal(langOf(String(readStored("localStorage", "lang") ?? navigator.language)));

export function chooseLang(chosen: Lang): void {
  lang.value = chosen;
  store("localStorage", "lang", chosen);
}

effect(() => {
  document.documentElement.lang = lang.value === "zh" ? "zh-Hans" : "en";
});
