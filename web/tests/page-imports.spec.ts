// Needs no browser.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const source = fileURLToPath(new URL("../src", import.meta.url));

/** For each file of src, the files that it imports. Paths have no ending. */
function importGraph() {
  const graph = new Map<string, string[]>();
  const withoutEnding = (path: string) => path.replace(/\.tsx?$/, "");
  for (const file of readdirSync(source, { recursive: true, encoding: "utf8" })) {
    if (!/\.tsx?$/.test(file)) continue;
    const imports = readFileSync(join(source, file), "utf8").matchAll(/(?:from|import) ?\(?"(\.[^"]*)"/g);
    graph.set(
      withoutEnding(file),
      [...imports].map(([, path]) => withoutEnding(join(dirname(file), path))),
    );
  }
  return graph;
}

function folderGraph() {
  const folderOf = (path: string) => path.split(sep)[0];
  const graph = new Map<string, string[]>();
  for (const [file, imports] of importGraph()) {
    const folder = folderOf(file);
    const others = imports.map(folderOf).filter((other) => other !== folder);
    graph.set(folder, [...new Set([...(graph.get(folder) ?? []), ...others])]);
  }
  return graph;
}

/** A path of imports that comes back to where it was, or undefined. */
function findCycle(graph: Map<string, string[]>) {
  const cleared = new Set<string>();
  function search(node: string, path: string[]): string[] | undefined {
    if (path.includes(node)) return [...path.slice(path.indexOf(node)), node];
    if (cleared.has(node)) return undefined;
    const cycle = (graph.get(node) ?? []).map((next) => search(next, [...path, node])).find(Boolean);
    cleared.add(node);
    return cycle;
  }
  return [...graph.keys()].map((node) => search(node, [])).find(Boolean);
}

test("no two folders of the page import each other, directly or through others", () => {
  expect(findCycle(folderGraph())).toBeUndefined();
});

test("an import against the direction would be found", () => {
  const graph = folderGraph();
  graph.get("state")?.push("app");
  expect(findCycle(graph)).toContain("app");
});
