// Keeps one whole deployment for when the network is off. Pages are asked of the network first, and
// name their assets by content, so a page never meets the engine of another deployment.

declare const self: ServiceWorkerGlobalScope;
declare const DEPLOYMENT: { version: string; paths: string[] };

const { scope } = self.registration;
// Other sites, and other copies of this one, may share the origin.
const cachePrefix = `a2a-playground ${scope} `;
const cacheName = cachePrefix + DEPLOYMENT.version;
const ownPaths = new Set([...DEPLOYMENT.paths, "offline.js"]);
const isAsset = (path: string) => path.startsWith("assets/");

async function download(path: string): Promise<Response> {
  // The query gets past caches that still hold the previous deployment's file of that name.
  const response = await fetch(isAsset(path) ? path : `${path}?${DEPLOYMENT.version}`);
  if (!response.ok) throw new Error(`${path} answered HTTP ${response.status}`);
  // A copy, because a navigation refuses a response that was redirected, as index.html often is.
  return new Response(await response.blob());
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

async function answer(request: Request, path: string): Promise<Response> {
  const stored = await caches.match(path, { cacheName });
  if (!stored) return fetch(request);
  return isAsset(path) ? stored : fetch(request, { cache: "no-cache" }).catch(() => stored);
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderDeployments()));
self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const path = address.slice(scope.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(scope) && ownPaths.has(path)) {
    event.respondWith(answer(event.request, path));
  }
});

export {};
