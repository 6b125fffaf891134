// Where each state stands. The order of the terminal states is the one in which a typical
// application's edges (submitted → rejected, interrupted → canceled) cross nothing.

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** `upper` holds the live states, `lower` the interrupted ones, `end` the terminal ones. */
export interface Place extends Box {
  band: "upper" | "lower" | "end";
}

export interface Places {
  width: number;
  height: number;
  /** Long names take two lines. */
  narrow: boolean;
  /** By a state's short name. */
  states: Map<string, Place>;
  /** Encloses the states that are not terminal. */
  region: Box;
  /** The heights at which edges pass over and under the region's states. */
  lanes: { over: number; under: number };
}

const height = 184;
const leastWidth = 344;
const mostWidth = 840;
const terminals = ["REJECTED", "FAILED", "COMPLETED", "CANCELED"];

export const centreX = (box: Box) => box.left + box.width / 2;
export const centreY = (box: Box) => box.top + box.height / 2;
export const right = (box: Box) => box.left + box.width;

export function placeStates(available: number): Places {
  const width = Math.min(Math.max(available, leastWidth), mostWidth);
  const narrow = width < 600;
  const short = narrow ? 86 : 108;
  const long = narrow ? 86 : 134;
  const endLeft = width - short - 4;
  const region = { left: 1, top: 4, width: endLeft - (narrow ? 40 : width * 0.13), height: height - 8 };
  const padding = narrow ? 8 : 14;
  const first = region.left + padding;
  const last = right(region) - padding;

  const upper = (left: number): Place => ({ band: "upper", left, top: 49, width: short, height: 30 });
  const lower = (left: number): Place => ({
    band: "lower",
    left,
    top: narrow ? 119 : 123,
    width: long,
    height: narrow ? 38 : 30,
  });
  // WORKING stands over the gap between the interrupted states, so its edges to both are straight.
  const gapCentre = Math.min(last - long - 10, width / 2 - 10);
  const states = new Map<string, Place>([
    ["SUBMITTED", upper(first)],
    ["WORKING", upper(narrow ? last - short : gapCentre - short / 2)],
    ["INPUT_REQUIRED", lower(narrow ? first : gapCentre - 10 - long)],
    ["AUTH_REQUIRED", lower(narrow ? last - long : gapCentre + 10)],
    ...terminals.map((name, row): [string, Place] => [
      name,
      { band: "end", left: endLeft, top: 12 + row * 37, width: short, height: 30 },
    ]),
  ]);
  return { width, height, narrow, states, region, lanes: { over: 27, under: 172 } };
}
