import { findEngine } from "build:engine-source";
import type { Options } from "../engine/api";
import { compileEngine } from "../engine/compile";
import { type Caller, directCaller } from "../engine/direct";
import type { A2A, Replay } from "./types";

// The engine would take any other value for its JSON, and report positions in a text that nobody has.
function text(value: string): string {
  if (typeof value !== "string") throw new TypeError("Pass the document as a string, for example with JSON.stringify.");
  return value;
}

const optionNames = ["as", "protocol", "profile", "card", "task", "lang", "strict", "upgrade"];

// A mistyped option would silently check less.
function known<O extends Options>(options: O | undefined): O | undefined {
  for (const name in options) if (!optionNames.includes(name)) throw new TypeError(`There is no option "${name}".`);
  return options;
}

function replay(call: Caller, paste: string, options?: Options): Replay {
  const { handle, length, tasks } = call("replay", { ...known(options), text: text(paste) });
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
    taskAt: (event) => JSON.parse(call("snapshot", at(event)).text),
    frameAt: (event) => call("seek", at(event)),
    close() {
      if (isHeld()) call("close", { handle });
      closed = true;
    },
  };
}

export async function load(): Promise<A2A> {
  const call = directCaller(await compileEngine(await findEngine()));
  return {
    check: (paste, options) => call("check", { ...known(options), text: text(paste) }),
    step: (task, states, options) => call("step", { ...known(options), task: text(task), states }),
    fix: (paste, options) => call("fix", { ...known(options), text: text(paste) }),
    replay: (paste, options) => replay(call, paste, options),
  };
}
