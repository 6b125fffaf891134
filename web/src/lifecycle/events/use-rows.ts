import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../use-size";

/** Browsers cut off elements that are much taller, so a longer list scrolls faster instead. */
const tallest = 8_000_000;

/** Scrolls a list of equal rows of which only the visible ones exist, and keeps row `selected` in view. */
export function useRows(count: number, rowHeight: number, selected: number) {
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useSize(scroller).height;
  const [scrollTop, setScrollTop] = useState(0);
  const height = Math.min(count * rowHeight, tallest);
  const speed = height < tallest ? 1 : (count * rowHeight - viewport) / (height - viewport);
  const top = Math.max(0, Math.min(scrollTop, height - viewport));

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // With a neighbour on either side.
    const highest = ((selected - 1) * rowHeight) / speed;
    const lowest = ((selected + 2) * rowHeight - viewport) / speed;
    element.scrollTop = Math.max(lowest, Math.min(element.scrollTop, highest));
    setScrollTop(element.scrollTop);
  }, [selected, rowHeight, viewport, speed]);

  return {
    scroller,
    height,
    first: Math.floor((top * speed) / rowHeight),
    visible: Math.ceil(viewport / rowHeight),
    topOf: (index: number) => index * rowHeight - top * (speed - 1),
    onScroll: () => setScrollTop(scroller.current?.scrollTop ?? 0),
  };
}
