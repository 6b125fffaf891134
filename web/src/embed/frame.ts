// embed.html: one example for an iframe. The query holds the settings, and the fragment, which no
// server sees, holds the text: percent-encoded, or as the playground's Share button writes it.

import { decodeLink } from "../share/link";
import { draw } from "./draw";
import { readSettings } from "./settings";
import { STRINGS } from "./strings";

const host = document.querySelector("main") as HTMLElement;
const root = host.attachShadow({ mode: "open" });
const query = new URLSearchParams(location.search);

/** The text and the settings that the fragment holds, or null if it is damaged. */
async function readFragment(): Promise<Record<string, string | undefined> | null> {
  const shared = await decodeLink(location.hash);
  if (shared === null) return { text: new URLSearchParams(location.hash.slice(1)).get("text") ?? "" };
  if (typeof shared === "string") return null;
  const tab = shared.tab && shared.tab !== "profile" ? shared.tab : "card";
  return {
    text: shared[tab]?.text,
    type: shared[tab]?.as,
    protocol: shared[tab]?.protocol,
    view: tab === "task" ? "lifecycle" : "check",
    profile: shared.profile,
    card: tab === "card" ? undefined : shared.card?.text,
    task: tab === "message" ? shared.task?.text : undefined,
    message: shared.message?.text,
  };
}

async function show() {
  const given = await readFragment();
  const settings = readSettings(given?.text ?? "", {
    values: (name) => [query.get(name), given?.[name]],
    lang: navigator.language,
    textById: () => null,
  });
  host.textContent = STRINGS[settings.lang].damaged;
  draw(root, given && settings);
}

// A frame in a sandbox cannot know its parent's origin. The parent learns what the element form tells it too.
host.addEventListener("a2a-report", (event) => {
  parent.postMessage({ type: "a2a-report", report: (event as CustomEvent).detail }, "*");
});
addEventListener("hashchange", show);
show();
