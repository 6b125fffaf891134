import type { StateInfo } from "../../engine/api";
import type { Box } from "./places";

/** A live state is a pill, an interrupted one is dashed, and a terminal one has a double border. */
export function Shape({ kind, box }: { kind: StateInfo["kind"]; box: Box }) {
  const { left, top, width, height } = box;
  const inset = height < 20 ? 2 : 3;
  const radius = { live: height / 2, interrupted: height / 4, terminal: inset + 1 }[kind];
  return (
    <>
      <rect class={`lc-shape ${kind}`} x={left} y={top} width={width} height={height} rx={radius} />
      {kind === "terminal" && (
        <rect
          class="lc-inner"
          x={left + inset}
          y={top + inset}
          width={width - 2 * inset}
          height={height - 2 * inset}
          rx={1.5}
        />
      )}
    </>
  );
}
