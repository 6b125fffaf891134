// currentScript is set only while the script first runs.
const ownAddress = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

/** True in a2a-playground.html, which has no files beside it. */
export const isSingleFile = SINGLE_FILE;

/** The address of one of the site's files, also where the script runs in another site's page. */
export function siteUrl(path: string): string {
  return new URL(SITE_ROOT + path, ownAddress).href;
}
