/** On a phone the contents are a menu under the header, which closes on a choice. */
export function foldContentsWhenNarrow(): void {
  const contents = document.querySelector(".guide-contents") as HTMLDetailsElement;
  const narrow = matchMedia("(width < 900px)");
  const fold = () => contents.toggleAttribute("open", !narrow.matches);
  narrow.addEventListener("change", fold);
  contents.querySelector("nav")?.addEventListener("click", fold);
  fold();
}

/** The rule or section that is being read. Ids are the same in every language. */
function currentPlace(): Element | undefined {
  const isShown = (place: Element) => place.getClientRects().length > 0;
  const topOf = (place: Element) => place.getBoundingClientRect().top;
  const places = [...document.querySelectorAll("main .rule, main h2[id]")].filter(isShown);
  // The last places of a page never reach its top.
  const chosen = places.find((place) => place.matches(":target") && topOf(place) >= 0 && topOf(place) < innerHeight);
  const searched = document.querySelector(".rule-matches .rule") ?? undefined;
  return chosen ?? places.findLast((place) => topOf(place) < innerHeight / 3) ?? searched;
}

export function keepPlaceAcrossLanguages(): void {
  const link = document.querySelector(".guide-language") as HTMLAnchorElement;
  const aim = () => {
    link.hash = currentPlace()?.id ?? "";
  };
  // The pointer comes first also where the link is opened in a new tab.
  link.addEventListener("pointerdown", aim);
  link.addEventListener("click", aim);
}
