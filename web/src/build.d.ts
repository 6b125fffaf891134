// What the site build (web/build) provides to the sources.

/** The way from the running script to the root of the site. */
declare const SITE_ROOT: string;
declare const SINGLE_FILE: boolean;
/** Whether the page ran engine/head-start.ts before this script. */
declare const HEAD_START: boolean;

declare module "*.css";

/** A stylesheet, bundled and minified, for a shadow root. */
declare module "*.css?inline" {
  const css: string;
  export default css;
}

/** A file's text, as it is. */
declare module "*?raw" {
  const text: string;
  export default text;
}

/** One of engine/source/*, as the output asks. */
declare module "build:engine-source" {
  export function findEngine(): Promise<import("./engine/compile").Source>;
}

/** Where the compressed engine lies in the site: as a file, and inside a classic script. */
declare module "build:engine-files" {
  const files: { filePath: string; fileSize: number; scriptPath: string };
  export default files;
}

/** The compressed engine. */
declare module "build:engine-base64" {
  const base64: string;
  export default base64;
}

/** engine/worker.ts as one classic script. */
declare module "build:worker" {
  const script: string;
  export default script;
}

/** Go's wasm_exec.js, kept away from the host's globals. */
declare module "build:go" {
  export function createGo(stderr: { writeSync(descriptor: number, bytes: Uint8Array): void }): {
    importObject: WebAssembly.Imports;
    exit(status: number): void;
    run(instance: WebAssembly.Instance): Promise<void>;
  };
}
