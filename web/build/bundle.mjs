import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { goRuntimeModule } from "./engine.mjs";
import { webFolder } from "./paths.mjs";

/** Serves the `build:` modules that src/build.d.ts declares. */
function generatedModules(engine, source) {
  const modules = {
    "build:go": goRuntimeModule,
    "build:engine-source": () => `export * from "./src/engine/source/${source}";`,
    "build:engine-base64": () => `export default "${engine.base64}";`,
    "build:engine-files": () => `export default ${JSON.stringify(engine.published)};`,
    "build:worker": async () =>
      `export default ${JSON.stringify((await bundle({ entry: "src/engine/worker.ts" })).js)};`,
  };
  return {
    name: "generated modules",
    setup(plugin) {
      plugin.onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
      plugin.onLoad({ filter: /./, namespace: "build" }, async ({ path }) => ({
        contents: await modules[path](),
        resolveDir: webFolder,
      }));
    },
  };
}

const textImports = {
  name: "text imports",
  setup(plugin) {
    plugin.onLoad({ filter: /./, namespace: "file" }, async ({ path, suffix }) => {
      if (suffix === "?raw") return { contents: await readFile(path), loader: "text" };
      if (suffix === "?inline") return { contents: (await bundle({ entry: path })).css, loader: "text" };
    });
  },
};

/** Bundles one of entries.mjs into its script and its styles. `root` leads from the script to the site's root. */
export async function bundle(output, engine) {
  const { entry, engine: source, headStart = false, format = "iife", root = "./", define = {} } = output;
  const isSingleFile = source === "element";
  const { outputFiles } = await build({
    absWorkingDir: webFolder,
    entryPoints: [entry],
    outdir: join(webFolder, "unwritten"),
    write: false,
    bundle: true,
    minify: true,
    format,
    target: ["chrome111", "firefox115", "safari16.4"],
    // Chinese is half the size unescaped, but only our own pages are sure to be read as UTF-8.
    charset: isSingleFile ? "utf8" : "ascii",
    loader: { ".svg": "dataurl" },
    define: {
      SITE_ROOT: JSON.stringify(root),
      SINGLE_FILE: String(isSingleFile),
      HEAD_START: String(headStart),
      ...define,
    },
    plugins: [generatedModules(engine, source), textImports],
  });
  const text = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  return { js: text(".js"), css: text(".css") };
}
