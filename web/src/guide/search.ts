interface Entry {
  rule: HTMLElement;
  group: Element;
  /** The rule's link in the contents. */
  link: HTMLElement;
  /** Its text in lower case, the most telling first. Each holds the ones before it. */
  texts: string[];
}

// Many examples hold the same common names, so a match there comes last.
const tiers = ["h3, .rule-facts", ".rule-message, mark", ":scope > p", "pre"];

function entryOf(link: HTMLElement): Entry {
  const rule = document.getElementById(link.dataset.rule as string) as HTMLElement;
  const textOf = (selector: string) => [...rule.querySelectorAll(selector)].map((part) => part.textContent).join(" ");
  const texts = tiers.map((_, tier) => textOf(tiers.slice(0, tier + 1).join()).toLowerCase());
  return { rule, group: rule.parentElement as Element, link, texts };
}

/** The entries that match, the best first. */
function find(entries: Entry[], query: string): Entry[] {
  const words = query.match(/[\p{L}\p{N}_-]+/gu) ?? [query];
  const countIn = (text: string) => words.filter((word) => text.includes(word)).length;
  const count = ({ texts }: Entry) => countIn(texts.at(-1) as string);
  const strength = ({ texts }: Entry) =>
    2 * texts.filter((text) => text.includes(query)).length +
    texts.reduce((sum, text) => sum + countIn(text) / words.length, 0);

  // A pasted message quotes the reader's own values, which no rule holds, so most of the words are enough.
  const most = Math.max(...entries.map(count));
  if (most <= words.length / 2) return [];
  return entries.filter((entry) => count(entry) === most).sort((a, b) => strength(b) - strength(a));
}

export function searchRules(box: HTMLInputElement): void {
  const entries = [...document.querySelectorAll<HTMLElement>("[data-rule]")].map(entryOf);
  const matches = document.querySelector(".rule-matches") as HTMLElement;
  const noneMatches = document.querySelector(".rule-none span") as HTMLElement;

  box.addEventListener("input", () => {
    const query = box.value.trim().toLowerCase();
    const found = query ? find(entries, query) : entries;
    for (const entry of entries) {
      entry.link.hidden = entry.rule.hidden = !found.includes(entry);
      entry.group.append(entry.rule);
    }
    if (query) matches.append(...found.map(({ rule }) => rule));
    noneMatches.hidden = found.length > 0;
  });
}
