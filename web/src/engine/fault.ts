import type { EngineStatus } from "./engine";

export type Fault = NonNullable<Extract<EngineStatus, { state: "ready" }>["fault"]>;

/** The engine died on a call. The next call goes to a new one. */
export class EngineFault extends Error {
  override readonly name = "EngineFault";

  constructor(readonly fault: Fault) {
    super(`The engine stopped (${fault.kind}): ${fault.detail}`);
  }
}
