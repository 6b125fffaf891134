import { computed, effect, signal } from "@preact/signals";
import { textOf } from "../editor/text";
import { engine, engineWorks } from "../shell/engine";
import { store } from "./store";

/** The chosen profile as the engine's options name it, errors and all. */
export const writtenProfile = computed(() => {
  if (store.profile.value !== "custom") return store.profile.value;
  const { doc } = store.results.outcome("profile")?.sheet ?? store.sheet("profile");
  return textOf(doc).trim() === "" ? "spec" : textOf(doc);
});

export const profileIsBroken = computed(() => {
  const outcome = store.results.outcome("profile");
  return (
    store.profile.value === "custom" &&
    writtenProfile.value !== "spec" &&
    outcome !== undefined &&
    !outcome.report?.valid
  );
});

const lastChecked = signal("spec");

/** What the diagram follows, so that it stays in view while a profile is typed. */
export const lastValidProfile = computed(() => (profileIsBroken.value ? lastChecked.value : writtenProfile.value));

export function followProfile(): void {
  effect(() => {
    if (store.results.outcome("profile")?.report?.valid) lastChecked.value = writtenProfile.value;
  });
  effect(() => {
    const name = store.profile.value;
    if (name === "custom" || !engineWorks.value) return;
    engine.call("profileText", { name }).then(
      ({ text }) => store.profile.value === name && store.showBuiltInProfile(text),
      // A failed engine is reported with the verdict.
      () => {},
    );
  });
}
