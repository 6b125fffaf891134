// Keeps one whole deployment for when the network or the host fails. Pages are asked of the network first, and
// name their assets by content, so a page never meets the engine of another deployment.

import { unpack } from "../engine/unpack";

declare const self: ServiceWorkerGlobalScope;
declare const DEPLOYMENT: { version: string; paths: string[] };

const { scope } = self.registration;
// Other sites, and other copies of this one, may share the origin.
const cachePrefix = `a2a-playground ${scope} `;
const cacheName = cachePrefix + DEPLOYMENT.version;
const ownPaths = new Set([...DEPLOYMENT.paths, "offline.js"]);
const isAsset = (path: string) => path.startsWith("assets/");
const isEngine = (path: string) => path.endsWith(".bin");
const isOutage = (status: number) => status >= 500 || status === 408 || status === 429;
const patienceMs = 2000;

async function download(path: string): Promise<Response> {
  // The query gets past caches that still hold the previous deployment's file of that name.
  const response = await fetch(isAsset(path) ? path : `${path}?${DEPLOYMENT.version}`);
  if (!response.ok) throw new Error(`${path} answered HTTP ${response.status}`);
  // A copy, because a navigation refuses a response that was redirected, as index.html often is.
  const content = await response.blob();
  // Unpacking the engine is a third of a visit's work, so it is done here, once.
  return isEngine(path) ? unpack(content.stream()) : new Response(content);
}

async function store(): Promise<void> {
  const downloads = await Promise.all([...ownPaths].map(async (path) => [path, await download(path)] as const));
  const cache = await caches.open(cacheName);
  await Promise.all(downloads.map(([path, response]) => cache.put(path, response)));
  await self.skipWaiting();
}

async function dropOlderDeployments(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's whole answer, or undefined if the host fails or takes too long. */
async function askHost(request: Request): Promise<Response | undefined> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: patience.signal });
    // A connection can also hang in the middle of the body.
    await response.clone().blob();
    return isOutage(response.status) ? undefined : response;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** Pages that came from the store. Their scripts do too, so that the reader waits for the host only once. */
const storedPages = new Set<string>();

async function answer({ request, clientId, resultingClientId }: FetchEvent, path: string): Promise<Response> {
  const stored = await caches.match(path, { cacheName });
  if (!stored) return fetch(request);
  const isPage = request.mode === "navigate";
  if (isAsset(path) || (!isPage && storedPages.has(clientId))) return stored;
  const fresh = await askHost(request);
  if (!fresh && isPage) storedPages.add(resultingClientId);
  return fresh ?? stored;
}

/** The file of ours at an address, if any. Some hosts redirect tutorial.html to /tutorial. */
function ownPathAt(url: string): string | undefined {
  if (!url.startsWith(scope)) return undefined;
  const [path] = url.slice(scope.length).split(/[?#]/);
  return [path || "index.html", `${path}.html`].find((candidate) => ownPaths.has(candidate));
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderDeployments()));
self.addEventListener("fetch", (event) => {
  const path = ownPathAt(event.request.url);
  if (path && event.request.method === "GET") event.respondWith(answer(event, path));
});
