// What the site build (web/build) provides to the sources.

/** The way from the running script to the root of the site. */
declare const SITE_ROOT: string;
declare const SINGLE_FILE: boolean;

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
  export function compileEngine(): Promise<WebAssembly.Module>;
}

/** Where the engine lies in the site: as it is, and packed into a classic script. */
declare module "build:engine-paths" {
  export const wasmPath: string;
  export const scriptPath: string;
}

/** The engine, gzipped, in base 85. */
declare module "build:engine-packed" {
  const packed: string;
  export default packed;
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
