import type { Protocol } from "../engine/api";
import { useAnswer } from "./use-answer";

/** The versions of A2A that the engine knows, the newest first. Empty until it has answered. */
export function useVersions(): Protocol[] {
  return (useAnswer("protocols", {}) ?? []) as Protocol[];
}
