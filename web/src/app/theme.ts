// Importing this applies the user's theme to the document.

import { effect, signal } from "@preact/signals";
import { local } from "../shell/storage";

type Theme = "light" | "dark";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = (): Theme => (systemDark.matches ? "dark" : "light");
const chosenTheme = () => (["light", "dark"] as const).find((name) => name === local.read("theme"));

export const theme = signal(chosenTheme() ?? systemTheme());

/** Choosing the system's own theme means following the system again. */
export function chooseTheme(chosen: Theme): void {
  theme.value = chosen;
  local.write("theme", chosen === systemTheme() ? null : chosen);
}

systemDark.addEventListener("change", () => {
  theme.value = chosenTheme() ?? systemTheme();
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
