import { batch, effect, signal } from "@preact/signals";
import { engine } from "../app/engine";
import { sheets } from "./sheets";

export type ProfileChoice = "spec" | "refund" | "custom";

export const profileChoice = signal<ProfileChoice>("spec");
/** The user's own profile. It outlasts a look at a built-in one. */
export const customProfile = signal("");
/** The profile that judges. Undefined until a custom one has been checked; a broken one never gets here. */
export const appliedProfile = signal<string | undefined>("spec");

/** The built-in profile's text that the tab last showed, from which a custom one may have started. */
export const builtInText = signal("");

/** The active profile as links and the engine's options name it. */
export function activeProfile(): string {
  return profileChoice.value === "custom" ? customProfile.value : profileChoice.value;
}

export function chooseProfile(choice: ProfileChoice): void {
  batch(() => {
    profileChoice.value = choice;
    if (choice === "custom") showInTab(customProfile.value);
    else appliedProfile.value = choice;
  });
}

/** Replaces the profile, and the custom one with it. */
export function loadProfile(profile = ""): void {
  const builtIn = profile === "refund" ? profile : profile === "spec" || profile === "" ? "spec" : undefined;
  batch(() => {
    customProfile.value = builtIn ? "" : profile;
    appliedProfile.value = undefined;
    chooseProfile(builtIn ?? "custom");
  });
}

/** Undo must not turn one profile's text into another's. */
function showInTab(text: string): void {
  sheets.profile.load({ text });
  sheets.profile.editor.forgetHistory();
}

effect(() => {
  const name = profileChoice.value;
  if (name === "custom") return;
  engine.call("profileText", { name }).then(
    ({ text }) => {
      if (profileChoice.value !== name) return;
      builtInText.value = text;
      showInTab(text);
    },
    // A failed engine is reported with the verdict.
    () => {},
  );
});
