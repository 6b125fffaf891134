import { findEngine } from "build:engine-source";
import type { Options } from "../engine/api";
import { compileEngine } from "../engine/compile";
import { type Caller, directCaller } from "../engine/direct";
import { checkOptions, diffOptions, fixOptions, known, states, text } from "./arguments";
import { parseExactly } from "./exact-json";
import type { A2A, Replay } from "./types";

function replay(call: Caller, paste: string, options?: Options): Replay {
  const { handle, length, tasks } = call("replay", { ...known(options, checkOptions), text: text(paste) });
  const { generation } = call;
  let closed = false;
  // A new engine gives out the same handles again.
  const isHeld = () => !closed && generation === call.generation;

  function held() {
    if (!isHeld()) throw new Error("This replay is closed, or was lost when the engine stopped.");
    return { handle };
  }

  function at(event: number) {
    if (!Number.isInteger(event) || event < 0 || event >= length) {
      throw new RangeError(`There is no event ${event} among ${length}.`);
    }
    return { ...held(), at: event };
  }

  return {
    length,
    tasks,
    events: (from = 0, to = length) => call("events", { ...held(), from, to }),
    taskAt: (event) => parseExactly(call("snapshot", at(event)).text),
    frameAt: (event) => call("seek", at(event)),
    close() {
      if (isHeld()) call("close", { handle });
      closed = true;
    },
  };
}

export async function load(): Promise<A2A> {
  const call = await directCaller(await compileEngine(await findEngine()));
  return {
    check: (paste, options) => call("check", { ...known(options, checkOptions), text: text(paste) }),
    step(task, steps, options) {
      const result = call("step", { ...known(options, checkOptions), task: text(task), states: states(steps) });
      return { ...result, task: result.task && parseExactly(result.text) };
    },
    fix: (paste, options) => call("fix", { ...known(options, fixOptions), text: text(paste) }),
    diff: (before, after, options) =>
      call("diff", { ...known(options, diffOptions), old: text(before), new: text(after) }),
    replay: (paste, options) => replay(call, paste, options),
  };
}
