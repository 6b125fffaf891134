import { siteUrl } from "../site";
import { lang } from "./language";

/** The address of one of the site's other pages, in the current language. */
export function docsUrl(page: "tutorial" | "rules"): string {
  return siteUrl(lang.value === "zh" ? `${page}.zh.html` : `${page}.html`);
}
