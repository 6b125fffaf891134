import type { Engine } from "../engine/engine";
import type { Shared } from "./shared";

/** A link's position as a row of the timeline. One without `allRows` does not count cards, lists and the like. */
export async function linkedPosition(engine: Engine, shared: Shared): Promise<number | undefined> {
  const { position, skipsRows, tab } = shared;
  if (position === undefined || !skipsRows) return position;
  // The link was made with the first of these that holds a task in view.
  const front = tab === undefined || tab === "profile" ? undefined : shared[tab];
  for (const document of [front, shared.task, shared.card, shared.message]) {
    if (!document) continue;
    const { handle, tasks } = await engine.call("replay", document);
    const row = await engine.call("linkedIndex", { handle, at: position });
    await engine.call("close", { handle });
    if (tasks.length > 0) return row;
  }
  return position;
}
