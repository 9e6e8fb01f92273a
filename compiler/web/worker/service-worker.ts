// Keeps a whole site in one cache, so that it works offline and never mixes two versions. Games and
// drafts are in the page's own storage, which no update touches.

/** `skywright site` defines this ahead of the bundle. */
declare const SITE: { readonly version: string; readonly paths: readonly string[] };

/** What it needs of a service worker's globals, which TypeScript cannot load beside the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

const { scope } = self.registration;
// Several sites may share an origin, and so its caches.
const family = `skywright ${scope} `;
const cacheName = family + SITE.version;
const addresses = new Set(SITE.paths.map((path) => new URL(path, scope).href));

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const fetches = Array.from(addresses, async (address) => {
    // The query gets past a host's own cache of the last version.
    const response = await fetch(`${address}?${SITE.version}`, { cache: "reload" });
    if (!response.ok) throw new Error(`${address} is missing.`);
    // A browser will not navigate to a response that was redirected, so only its content is kept.
    await cache.put(address, new Response(await response.blob()));
  });
  await Promise.all(fetches);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  // Some hosts leave `.html` out of their addresses.
  const address = ["", "index.html", ".html"]
    .map((ending) => origin + pathname + ending)
    .find((each) => addresses.has(each));
  if (request.method !== "GET" || address === undefined) return;
  event.respondWith(caches.match(address, { cacheName }).then((kept) => kept ?? fetch(request)));
});
