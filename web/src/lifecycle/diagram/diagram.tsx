import { useRef } from "preact/hooks";
import type { Frame, Lang, Machine, StateInfo } from "../../engine/api";
import { STRINGS } from "../strings";
import { useSize } from "../use-size";
import { drawEdges } from "./edges";
import { centreX, centreY, type Places, placeStates } from "./places";
import { edgeKey } from "./routes";
import { Shape } from "./shape";

interface Props {
  lang: Lang;
  machine: Machine;
  frame: Frame;
  /** The states that the user points at and was refused, or "". */
  preview: string;
  denied: string;
  onPreview(state: string): void;
  onStep(state: string): void;
}

const kinds = ["live", "interrupted", "terminal"] as const;

export function Diagram(props: Props) {
  const { lang, machine, frame, preview, denied } = props;
  const t = STRINGS[lang];
  const holder = useRef<HTMLDivElement>(null);
  const places = placeStates(useSize(holder).width);
  const { region } = places;
  const inReadingOrder = [...places.states.keys()].flatMap((name) => machine.states.filter((s) => s.short === name));

  return (
    <div ref={holder} class={`lc-diagram ${places.narrow ? "narrow" : ""}`}>
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
      <svg viewBox={`0 0 ${places.width} ${places.height}`} role="group" aria-label={t.diagram}>
        {machine.open && (
          <g class="lc-region">
            <rect x={region.left} y={region.top} width={region.width} height={region.height} rx={10} />
            <text x={region.left + 10} y={region.top + 15}>
              {t.anyOrder}
            </text>
          </g>
        )}
        {drawEdges(machine, frame, preview || denied, places).map((edge) => (
          <g key={edgeKey(edge)} class={`lc-edge ${edge.look}`} data-edge={edgeKey(edge)}>
            <path class="lc-line" d={edge.line} />
            <path d={edge.head} />
          </g>
        ))}
        {inReadingOrder.map((state) => (
          <StateButton key={state.name} {...props} state={state} places={places} />
        ))}
      </svg>
      <ul class="lc-legend" aria-hidden="true">
        {kinds.map((kind) => (
          <li key={kind}>
            <svg viewBox="0 0 20 12" aria-hidden="true">
              <Shape kind={kind} box={{ left: 0.5, top: 0.5, width: 19, height: 11 }} />
            </svg>
            {t.kinds[kind]}
          </li>
        ))}
      </ul>
    </div>
  );
}

function StateButton(props: Props & { state: StateInfo; places: Places }) {
  const { lang, state, places, frame, denied, onPreview, onStep } = props;
  const t = STRINGS[lang];
  const box = places.states.get(state.short);
  if (!box) return null;
  const current = frame.task?.state === state.name;
  const allowed = frame.moves[state.name] === null;
  const lines = places.narrow ? state.short.split(/(?<=_)/) : [state.short];
  const visited = frame.task?.path.includes(state.name) || frame.task?.steps.some(([from]) => from === state.name);
  const looks = { allowed, visited, denied: denied === state.name };
  const classes = Object.entries(looks).flatMap(([name, on]) => (on ? [name] : []));

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      class={`lc-state ${classes.join(" ")}`}
      role="button"
      tabindex={0}
      data-state={state.name}
      data-allowed={allowed}
      aria-current={current ? "true" : undefined}
      aria-label={[state.short, t.kinds[state.kind], ...(allowed || current ? [] : [t.notAllowed])].join(", ")}
      onClick={() => onStep(state.name)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onStep(state.name);
      }}
      onPointerEnter={() => onPreview(state.name)}
      onPointerLeave={() => onPreview("")}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && onPreview(state.name)}
      onBlur={() => onPreview("")}
    >
      <Shape kind={state.kind} box={box} />
      {lines.map((line, index) => (
        <text key={line} x={centreX(box)} y={centreY(box) + (index - (lines.length - 1) / 2) * 13}>
          {line}
        </text>
      ))}
    </g>
  );
}
