import { installMissing, programPath } from "./programs.mjs";

export const browserPath = programPath;

if (process.argv[1]?.endsWith("browsers.mjs")) installMissing(process.argv.slice(2));
