/** Moves the focus among `selector`'s matches in the listening element, and returns the one it reached. */
export function moveFocus(event: KeyboardEvent, selector: string, back: string, forward: string) {
  const items = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(selector)];
  const at = items.indexOf(event.target as HTMLElement);
  const index = { [back]: Math.max(at, 0) - 1, [forward]: (at + 1) % items.length, Home: 0, End: -1 }[event.key];
  if (index === undefined) return undefined;
  event.preventDefault();
  const item = items.at(index);
  item?.focus();
  return item;
}
