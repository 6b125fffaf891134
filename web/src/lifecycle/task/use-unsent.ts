import { useState } from "preact/hooks";

/** The fields of the Continue panel. Their owner outlasts the panel, so that a look at another loses nothing. */
export function useUnsent() {
  const [status, setStatus] = useState({ text: "" });
  const [chunk, setChunk] = useState({ artifactId: "A-1", text: "", append: false, lastChunk: false });
  return { status, setStatus, chunk, setChunk };
}
