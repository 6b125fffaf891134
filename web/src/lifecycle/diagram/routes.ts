// Draws any set of edges between the fixed places, around the states and never through one.

import { type Box, centreX, centreY, type Place, type Places, right } from "./places";

/** Both ends are short names; `from` may also be `anyState`. */
export interface Edge {
  from: string;
  to: string;
}

export interface Route extends Edge {
  line: string;
  head: string;
}

/** Stands for every state of the region, where a profile lists no edges. */
export const anyState = "*";

export const edgeKey = (edge: Edge) => `${edge.from}>${edge.to}`;

type Side = "top" | "bottom" | "left" | "right";

/** One end of an edge. Ends that share a side are spread along it by `order`. */
interface Port {
  box: Box;
  side: Side;
  order: number;
  /** It has its place already, and the others make room for it. */
  pinned?: boolean;
  x: number;
  y: number;
}

interface Plan {
  edge: Edge;
  start: Port;
  end: Port;
  /** The path between the two ports, once they have their places. */
  draw(start: Port, end: Point): string;
}

interface Point {
  x: number;
  y: number;
}

const headLength = 6;
const outward: Record<Side, Point> = {
  top: { x: 0, y: -1 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

function port(box: Box, side: Side, order: number): Port {
  const { x, y } = outward[side];
  return { box, side, order, x: centreX(box) + (x * box.width) / 2, y: centreY(box) + (y * box.height) / 2 };
}

function sweepAcross(from: Point, to: Point): string {
  const middle = (from.x + to.x) / 2;
  return `C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
}

function sweepBetweenBands(from: Point, to: Point): string {
  // Measured with the arrowhead, and shifted by direction so that two edges side by side stay apart.
  const middle = (from.y + to.y + Math.sign(to.y - from.y) * headLength) / 2 + Math.sign(to.x - from.x) * 4;
  return `C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
}

const awaySide = (place: Place): Side => (place.band === "upper" ? "top" : "bottom");

function planLoop(edge: Edge, place: Place): Plan {
  const side = awaySide(place);
  const reach = outward[side].y * 15;
  return {
    edge,
    start: port(place, side, 0),
    end: port(place, side, 1),
    draw: (from, to) => `C${from.x} ${from.y + reach} ${to.x} ${from.y + reach} ${to.x} ${to.y}`,
  };
}

function planWithinBand(edge: Edge, from: Place, to: Place): Plan {
  const forward = from.left < to.left;
  const order = forward ? 0 : 1;
  return {
    edge,
    start: port(from, forward ? "right" : "left", order),
    end: port(to, forward ? "left" : "right", order),
    draw: sweepAcross,
  };
}

function planBetweenBands(edge: Edge, from: Place, to: Place): Plan {
  const down = from.band === "upper";
  const shift = down ? -1 : 1;
  const start = port(from, down ? "bottom" : "top", centreX(to) + shift);
  const end = port(to, down ? "top" : "bottom", centreX(from) + shift);
  const overlap = { left: Math.max(from.left, to.left), right: Math.min(right(from), right(to)) };
  if (overlap.right - overlap.left < 30) return { edge, start, end, draw: sweepBetweenBands };
  const straight = { x: (overlap.left + overlap.right) / 2 + shift * 6, pinned: true };
  return { edge, start: { ...start, ...straight }, end: { ...end, ...straight }, draw: sweepBetweenBands };
}

/** Edges from one state to the terminal ones leave as one trunk, which fans out past the region. */
function planEnding(edge: Edge, from: Place, to: Place, places: Places): Plan {
  const gate = right(places.region);
  const blocked = [...places.states.values()].some((other) => other.band === from.band && other.left > from.left);
  const lane = from.band === "upper" ? places.lanes.over : places.lanes.under;
  const level = blocked ? lane : centreY(from);
  return {
    edge,
    start: blocked ? port(from, awaySide(from), 2) : port(from, "right", 0),
    end: port(to, "left", level),
    draw: (start, end) => {
      const turn = blocked ? `V${lane - outward[start.side].y * 10}Q${start.x} ${lane} ${start.x + 10} ${lane}` : "";
      return `${turn}H${gate}${sweepAcross({ x: gate, y: level }, end)}`;
    },
  };
}

function plan(edge: Edge, places: Places): Plan[] {
  const from = places.states.get(edge.from);
  const to = places.states.get(edge.to);
  if (to && edge.from === anyState) {
    // Level with WORKING, whose own edges to the terminal states then cross none of these.
    const start = { ...port(places.region, "right", 0), y: centreY(places.states.get("WORKING") ?? places.region) };
    return [{ edge, start, end: port(to, "left", start.y), draw: sweepAcross }];
  }
  if (!from || !to || from.band === "end") return [];
  if (from === to) return [planLoop(edge, from)];
  if (to.band === "end") return [planEnding(edge, from, to, places)];
  return [from.band === to.band ? planWithinBand(edge, from, to) : planBetweenBands(edge, from, to)];
}

function spread(ports: Port[]) {
  for (const each of ports.filter(({ pinned }) => !pinned)) {
    const neighbours = ports.filter((other) => other.box === each.box && other.side === each.side);
    const slots = [...new Set(neighbours.filter(({ pinned }) => !pinned).map(({ order }) => order))];
    const offset = slots.sort((a, b) => a - b).indexOf(each.order) - (slots.length - 1) / 2;
    if (outward[each.side].y === 0) {
      each.y += offset * Math.min(10, 28 / slots.length);
      continue;
    }
    const centreTaken = neighbours.some(({ pinned, x }) => pinned && Math.abs(x - centreX(each.box)) < 15);
    each.x += offset * 12 + (centreTaken ? Math.sign(each.order - each.x) * 24 : 0);
  }
}

export function routeEdges(edges: Edge[], places: Places): Route[] {
  const plans = edges.flatMap((edge) => plan(edge, places));
  spread(plans.flatMap(({ start, end }) => [start, end]));
  return plans.map(({ edge, start, end, draw }) => {
    const { x, y } = outward[end.side];
    const tip = { x: end.x + x * 1.5, y: end.y + y * 1.5 };
    const base = { x: tip.x + x * headLength, y: tip.y + y * headLength };
    return {
      ...edge,
      line: `M${start.x} ${start.y}${draw(start, base)}`,
      head: `M${tip.x} ${tip.y}L${base.x + y * 3.2} ${base.y + x * 3.2}L${base.x - y * 3.2} ${base.y - x * 3.2}Z`,
    };
  });
}
