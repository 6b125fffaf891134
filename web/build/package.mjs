import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { webFolder } from "./paths.mjs";

const read = (path) => readFileSync(join(webFolder, path), "utf8");

function declarations() {
  execFileSync("go", ["run", "./wasm/types", "web/src/engine/api.ts"], {
    cwd: join(webFolder, ".."),
    stdio: "inherit",
  });
  const library = read("src/library/types.ts").replace(/^.*?^import [^;]*;/ms, "");
  const load = "/** Starts an engine. Load once and keep it. */\nexport declare function load(): Promise<A2A>;\n";
  return [read("src/engine/api.ts"), library, load].join("\n");
}

/** The files that make the site's folder an npm package of a2a.js. */
export function buildPackage() {
  const { version, license, engines } = JSON.parse(read("package.json"));
  const manifest = {
    name: "a2a-playground",
    version,
    description: "Checks, fixes and replays A2A Agent Cards, messages and traffic",
    license,
    type: "module",
    exports: { types: "./a2a.d.ts", default: "./a2a.js" },
    types: "a2a.d.ts",
    files: ["a2a.js", "a2a.d.ts"],
    engines,
  };
  return {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "a2a.d.ts": declarations(),
    LICENSE: read("../LICENSE"),
  };
}
