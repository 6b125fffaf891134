import { createHash } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const webFolder = fileURLToPath(new URL("..", import.meta.url));
export const rootFolder = join(webFolder, "..");

export const fingerprint = (content) => createHash("sha256").update(content).digest("hex").slice(0, 12);

/** A name that changes with the content, so that it can be cached for ever and versions never mix. */
export const assetPath = (name, extension, content) => `assets/${name}-${fingerprint(content)}.${extension}`;
