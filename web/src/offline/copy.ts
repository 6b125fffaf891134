import { download } from "../ui/download";

/**
 * Handles a click on the link to the single file, and rejects if the file cannot be had.
 * The link alone would bypass the service worker in Chromium, and fail without a word.
 */
export async function saveOfflineCopy(event: MouseEvent): Promise<void> {
  // A page without an origin cannot fetch, and has no service worker.
  if (self.origin === "null") return;
  event.preventDefault();
  const { href } = event.currentTarget as HTMLAnchorElement;
  const response = await fetch(href);
  if (!response.ok) throw new Error(`${href} answered HTTP ${response.status}`);
  download("a2a-playground.html", await response.blob());
}
