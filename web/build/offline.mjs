import { bundle } from "./bundle.mjs";
import { fingerprint } from "./paths.mjs";

/** The service worker that stores these files, and the script that registers it. */
export async function buildOffline(files) {
  const paths = Object.keys(files).sort();
  const version = fingerprint(paths.map((path) => path + fingerprint(files[path])).join());
  const define = { DEPLOYMENT: JSON.stringify({ version, paths }) };
  return {
    "offline.js": (await bundle({ entry: "src/offline/register.ts" })).js,
    "service-worker.js": (await bundle({ entry: "src/offline/worker.ts", define })).js,
  };
}
