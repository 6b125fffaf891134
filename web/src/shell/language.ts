import { effect, signal } from "@preact/signals";
import type { Lang } from "../engine/api";
import { langOf } from "../i18n/translations";
import { local } from "./storage";

/** A Chinese tutorial or rule opens the playground with `?lang=zh`. */
const linked = new URLSearchParams(location.search).get("lang");

export const lang = signal(langOf(String(linked ?? local.read("lang") ?? navigator.language)));

export function chooseLang(chosen: Lang): void {
  lang.value = chosen;
  local.write("lang", chosen);
  // Or a reload would go back to the link's language.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  if (linked) history.replaceState(null, "", address);
}

effect(() => {
  document.documentElement.lang = lang.value === "zh" ? "zh-Hans" : "en";
});
