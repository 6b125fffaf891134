import { computed, signal } from "@preact/signals";
import { startEngine } from "../engine/client";

export const engine = startEngine();
export const engineStatus = signal(engine.status);
engine.subscribe((status) => {
  engineStatus.value = status;
});

/** Whatever asked a failed engine in vain can ask again when this turns true. */
export const engineWorks = computed(() => engineStatus.value.state !== "failed");

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
