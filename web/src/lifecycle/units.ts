// Unit symbols are the same in both languages.

export function formatDuration(size: number): string {
  if (size < 1000) return `${Math.round(size)} ms`;
  if (size < 60_000) return `${(size / 1000).toFixed(1)} s`;
  if (size < 3_600_000) return `${Math.round(size / 60_000)} min`;
  if (size < 86_400_000) return `${(size / 3_600_000).toFixed(1)} h`;
  return `${Math.round(size / 86_400_000)} d`;
}

export function formatGap(ms: number): string {
  return `${ms < 0 ? "−" : "+"}${formatDuration(Math.abs(ms))}`;
}

/** A time since the start, precise enough to tell neighbouring events apart. */
export function formatElapsed(ms: number): string {
  if (ms < 100_000) return `${(ms / 1000).toFixed(3)} s`;
  return ms < 86_400_000 ? new Date(ms).toISOString().slice(11, 19) : formatDuration(ms);
}

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
