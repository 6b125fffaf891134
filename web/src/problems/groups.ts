import type { Finding, Fix } from "../engine/api";

/** A finding, and the later ones that say the same. */
export type Group = [first: Finding, ...repeats: Finding[]];

/** Warnings and notes that are alike word for word become one group, as on the command line. Errors never do. */
export function grouped(findings: Finding[]): Group[] {
  const groups = new Map<string | Finding, Group>();
  for (const finding of findings) {
    const key = finding.severity === "error" ? finding : `${finding.input} ${finding.message}`;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()];
}

/** The first finding's fixes, each extended to the other places that have it too. */
export function fixesOf(group: Group): Fix[] {
  const all = group.flatMap(({ fixes }) => fixes);
  return group[0].fixes.map((fix) => {
    const edits = all
      .filter(({ title, safe }) => title === fix.title && safe === fix.safe)
      .flatMap(({ edits }) => edits);
    const distinct = new Map(edits.map((edit) => [`${edit.from} ${edit.to} ${edit.text}`, edit]));
    return { ...fix, edits: [...distinct.values()].sort((a, b) => a.from - b.from) };
  });
}
