import { signal } from "@preact/signals";
import { startEngine } from "../engine/client";

export const engine = startEngine();
export const engineStatus = signal(engine.status);
engine.subscribe((status) => {
  engineStatus.value = status;
});

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
