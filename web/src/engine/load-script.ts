import { siteUrl } from "../site";

/**
 * Runs one of the site's classic scripts, the only thing that loads from another origin without CORS headers.
 * The script leaves its result in a property of its own element, not in the host's globals.
 */
export async function loadScript<Result>(path: string, property: string): Promise<Result> {
  const script = document.createElement("script");
  script.src = siteUrl(path);
  await new Promise((settle) => {
    script.onload = script.onerror = settle;
    document.head.append(script);
  });
  script.remove();
  if (!(property in script)) throw new Error(`${script.src} could not be loaded`);
  return Reflect.get(script, property);
}
