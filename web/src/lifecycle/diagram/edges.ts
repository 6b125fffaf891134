// Which edges the diagram draws, and how each one looks.

import type { Frame, Machine } from "../../engine/api";
import type { Places } from "./places";
import { anyState, type Edge, edgeKey, type Route, routeEdges } from "./routes";

/** From the faintest to the strongest, which is also the order of painting. */
const looks = ["idle", "allowed", "taken", "preview", "refused"] as const;

export interface DrawnEdge extends Route {
  look: (typeof looks)[number];
}

/** `target` is the state that the user points at or was refused, or "". */
export function drawEdges(machine: Machine, frame: Frame, target: string, places: Places): DrawnEdge[] {
  const short = (name: string | undefined) => machine.states.find((state) => state.name === name)?.short ?? "";
  const taken = (frame.task?.steps ?? []).map(([from, to]) => ({ from: short(from), to: short(to) }));
  const current = short(frame.task?.state);
  const allowed = new Set(machine.states.filter(({ name }) => frame.moves[name] === null).map((state) => state.short));

  // Without a table, one fan from the whole region says more than twenty-eight edges would.
  const table: Edge[] = machine.open
    ? machine.states
        .filter((state) => state.kind === "terminal" && state.short !== current)
        .map((state) => ({ from: anyState, to: state.short }))
    : machine.edges.map(({ from, to }) => ({ from: short(from), to: short(to) }));
  const edges = [...new Map([...table, ...taken].map((edge) => [edgeKey(edge), edge])).values()];

  const takenKeys = new Set(taken.map(edgeKey));
  const leavesCurrent = (edge: Edge) => edge.from === current || edge.from === anyState;
  const targetLook = frame.moves[target] ? "refused" : "preview";
  const lookOf = (edge: Edge): DrawnEdge["look"] => {
    if (leavesCurrent(edge) && edge.to === short(target)) return targetLook;
    if (takenKeys.has(edgeKey(edge))) return "taken";
    return leavesCurrent(edge) && allowed.has(edge.to) ? "allowed" : "idle";
  };
  const drawn = routeEdges(edges, places).map((route) => ({ ...route, look: lookOf(route) }));

  if (target && !drawn.some(({ look }) => look === targetLook)) {
    // Routed apart, so that the other edges stay still under the pointer.
    const extra = { from: current, to: short(target) };
    const route = routeEdges([...edges, extra], places).find((each) => edgeKey(each) === edgeKey(extra));
    if (route) drawn.push({ ...route, look: targetLook });
  }
  return drawn.sort((a, b) => looks.indexOf(a.look) - looks.indexOf(b.look));
}
