// Builds the site: node build/site.mjs FOLDER [FILE...]
// With FILEs, only those entries are built. A2A_WASM names an engine to use instead of compiling one.
// A2A_QUICK=1 spends less time on compressing the engine, for a site that is only to be tried out.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { bundle } from "./bundle.mjs";
import { startCaller } from "./caller.mjs";
import { compileGo } from "./compile.mjs";
import { compress, compressQuickly } from "./compress.mjs";
import { packageEngine } from "./engine.mjs";
import { pages, scripts } from "./entries.mjs";
import { buildOffline } from "./offline.mjs";
import { buildPackage } from "./package.mjs";
import { buildPage } from "./page.mjs";

const [folder, ...chosen] = process.argv.slice(2);
if (!folder) throw new Error("usage: node build/site.mjs FOLDER [FILE...]");
const isChosen = ({ file }) => chosen.length === 0 || chosen.includes(file);

const wasm = process.env.A2A_WASM ? await readFile(process.env.A2A_WASM) : compileGo("./wasm");
const engine = packageEngine(process.env.A2A_QUICK ? await compressQuickly(wasm) : await compress(wasm));
const call = pages.filter(isChosen).some((page) => page.render) && (await startCaller(wasm));

const site = { ...engine.files };
const unstored = {};
const shelf = (entry) => (entry.unstored ? unstored : site);
for (const page of pages.filter(isChosen)) Object.assign(shelf(page), await buildPage(page, engine, call));
for (const script of scripts.filter(isChosen)) shelf(script)[script.file] = (await bundle(script, engine)).js;

const files = { ...site, ...unstored, ...buildPackage(), ...(await buildOffline(site)) };
await rm(join(folder, "assets"), { recursive: true, force: true });
for (const [path, content] of Object.entries(files)) {
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), content);
}
