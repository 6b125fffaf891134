// embed.html: one example for an iframe. The query holds the settings, and the fragment, which no
// server sees, holds the text: percent-encoded, or as the playground's Share button writes it.

import { decodeLink } from "../share/link";
import type { Shared } from "../share/shared";
import { draw } from "./draw";
import { readSettings } from "./settings";
import { STRINGS } from "./strings";

const host = document.querySelector("main") as HTMLElement;
const root = host.attachShadow({ mode: "open" });
const query = new URLSearchParams(location.search);

/** The text and the settings that a shared link stands for. */
function settingsOf(shared: Shared): Record<string, string | undefined> {
  const tab = shared.tab && shared.tab !== "profile" ? shared.tab : "card";
  return {
    text: shared[tab]?.text,
    type: shared[tab]?.as,
    protocol: shared[tab]?.protocol,
    abridged: shared[tab]?.abridged ? "true" : undefined,
    expect: shared[tab]?.expect,
    // Any tab may hold a stream.
    view: tab === "task" ? "lifecycle" : "auto",
    profile: shared.profile,
    card: tab === "card" ? undefined : shared.card?.text,
    task: tab === "message" ? shared.task?.text : undefined,
    message: tab === "message" ? undefined : shared.message?.text,
  };
}

async function show() {
  const link = await decodeLink(location.hash);
  const isDamaged = typeof link === "string";
  const shared = isDamaged ? null : link;
  const given = shared ? settingsOf(shared) : { text: new URLSearchParams(location.hash.slice(1)).get("text") ?? "" };
  const block = { text: given.text ?? "", title: "", annotations: [] };
  const settings = readSettings(block, {
    values: (name) => [query.get(name), given[name]],
    lang: navigator.language,
    textById: () => null,
  });
  host.textContent = STRINGS[settings.lang].damaged;
  // Another link may hold the same text, and starts afresh all the same.
  draw(root, null);
  if (!isDamaged) draw(root, { ...settings, position: shared?.position, handwork: shared?.handwork });
}

// A frame in a sandbox cannot know its parent's origin. The parent learns what the element form tells it too.
host.addEventListener("a2a-report", (event) => {
  parent.postMessage({ type: "a2a-report", report: (event as CustomEvent).detail }, "*");
});
addEventListener("hashchange", show);
show();
