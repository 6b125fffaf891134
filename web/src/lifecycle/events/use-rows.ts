import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../use-size";

interface List {
  count: number;
  rowHeight: number;
  selected: number;
  /** The selection is whichever row is last. */
  followsEnd: boolean;
  moveCount: number;
}

/** Browsers cut off elements that are much taller, so a longer list scrolls faster instead. */
const tallest = 8_000_000;

/** Scrolls a list of equal rows of which only the visible ones exist, and keeps the selected row in view. */
export function useRows({ count, rowHeight, selected, followsEnd, moveCount }: List) {
  const scroller = useRef<HTMLDivElement>(null);
  const viewport = useSize(scroller).height;
  const [scrollTop, setScrollTop] = useState(0);
  const height = Math.min(count * rowHeight, tallest);
  const speed = height < tallest ? 1 : (count * rowHeight - viewport) / (height - viewport);
  const top = Math.max(0, Math.min(scrollTop, height - viewport));
  /** The user has scrolled up from a list that follows its end, so new rows must not pull it down again. */
  const leftEnd = useRef(false);
  const ownScrollTop = useRef<number>(undefined);

  useLayoutEffect(() => {
    leftEnd.current = false;
  }, [followsEnd, moveCount]);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || leftEnd.current) return;
    // With a neighbour on either side.
    const highest = ((selected - 1) * rowHeight) / speed;
    const lowest = ((selected + 2) * rowHeight - viewport) / speed;
    element.scrollTop = Math.max(lowest, Math.min(element.scrollTop, highest));
    ownScrollTop.current = element.scrollTop;
    setScrollTop(element.scrollTop);
  }, [selected, moveCount, rowHeight, viewport, speed]);

  function onScroll() {
    const element = scroller.current;
    if (!element) return;
    // Our own scrolling is reported a frame later, when further rows may have arrived.
    const byUser = element.scrollTop !== ownScrollTop.current;
    const gap = element.scrollHeight - element.scrollTop - element.clientHeight;
    leftEnd.current = followsEnd && byUser && gap > rowHeight;
    setScrollTop(element.scrollTop);
  }

  return {
    scroller,
    height,
    first: Math.floor((top * speed) / rowHeight),
    visible: Math.ceil(viewport / rowHeight),
    topOf: (row: number) => row * rowHeight - top * (speed - 1),
    onScroll,
  };
}
