/**
 * Serves one whole release from the cache. A newer one waits until a page lets it in.
 * Every file is cached under a key that holds its hash, so releases share one cache without mixing,
 * an update fetches only what changed, and a tab that stays on the old release keeps working.
 */
import { ranked } from "../messages/known";
import { storageName } from "../storage/names";
import { isFallbackPage } from "./fallback";
import type { ToServiceWorker } from "./protocol";

declare const self: ServiceWorkerGlobalScope;
/** From tools/site.py. A file without a revision has its hash in its address. */
declare const RELEASE: {
  precache: { url: string; revision: string | null }[];
  onDemand: Record<string, string[]>;
};

const CACHE = storageName("files");
const absolute = (path: string) => new URL(path, self.location.href).href;
const ROOT = absolute("./");
const PAGE = absolute("index.html");
const HASHED_FOLDERS = ["assets/", "python/"].map(absolute);
/** An empty entry under this address records that the user has used a part. */
const usedMark = (part: string) => absolute(`used/${part}`);

const keyOf = new Map(
  RELEASE.precache.map(({ url, revision }) => [
    absolute(url),
    absolute(revision ? `${url}?revision=${revision}` : url),
  ]),
);

const isWrongFile = async (url: string, response: Response) =>
  url !== PAGE && (await isFallbackPage(response));

async function store(cache: Cache, url: string): Promise<void> {
  const key = keyOf.get(url) ?? url;
  const kept = await cache.match(key);
  if (kept && !(await isWrongFile(url, kept))) return;
  let response = await fetch(key, { cache: key === url ? "default" : "reload" });
  // The browser's own cache may have kept a wrong answer that the host no longer gives.
  if (await isWrongFile(url, response)) response = await fetch(key, { cache: "reload" });
  if (!response.ok || (await isWrongFile(url, response))) throw new Error(`The host lacks ${url}`);
  if (url === PAGE && !isOfThisRelease(await response.clone().text())) {
    throw new Error("The host is serving the page of another release");
  }
  // Some hosts redirect index.html, and a redirected answer cannot open a page.
  await cache.put(key, response.redirected ? new Response(response.body, response) : response);
}

/** During a deployment a host can serve a new worker beside an old page, or the reverse. */
function isOfThisRelease(page: string): boolean {
  const named = page.match(/assets\/[\w./-]+/g);
  const ours = [
    ...RELEASE.precache.map(({ url }) => url),
    ...Object.values(RELEASE.onDemand).flat(),
  ];
  return named?.every((path) => ours.some((url) => url.startsWith(path))) ?? false;
}

async function storePart(cache: Cache, part: string): Promise<void> {
  for (const path of RELEASE.onDemand[part] ?? []) await store(cache, absolute(path));
}

async function storeRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const url of keyOf.keys()) await store(cache, url);
  // No page can open without texts, so one language is kept before any page asks for it.
  const texts = `texts-${ranked(navigator.languages)[0]}`;
  for (const part of Object.keys(RELEASE.onDemand)) {
    if (part === texts || (await cache.match(usedMark(part)))) await storePart(cache, part);
  }
}

async function keep(part: string): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(usedMark(part), new Response());
  await storePart(cache, part);
}

async function isAlone(): Promise<boolean> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => [ROOT, PAGE].includes(url.replace(/[?#].*/, ""))).length <= 1;
}

async function dropOtherReleases(): Promise<void> {
  const cache = await caches.open(CACHE);
  const stored = await cache.keys();
  if (!(await isAlone()) || self.registration.installing || self.registration.waiting) return;
  const parts = Object.entries(RELEASE.onDemand);
  const wanted = new Set([
    ...keyOf.values(),
    ...parts.flatMap(([part, paths]) => [usedMark(part), ...paths.map(absolute)]),
  ]);
  await Promise.all(stored.filter(({ url }) => !wanted.has(url)).map((key) => cache.delete(key)));
}

async function obey(message: ToServiceWorker): Promise<void> {
  if (message.type === "keep") await keep(message.part);
  // Other sites on a host can empty its caches, and many do.
  else if (message.type === "tidy") await dropOtherReleases().then(storeRelease);
  else if (message.consented || (await isAlone())) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
// What cannot be fetched now is fetched on the next visit.
self.addEventListener("message", (event) => event.waitUntil(obey(event.data).catch(() => {})));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const hashed = HASHED_FOLDERS.some((folder) => address.startsWith(folder));
  const key = hashed ? address : keyOf.get(address === ROOT ? PAGE : address);
  if (!key || request.method !== "GET") return;
  const cached = caches.match(key, { cacheName: CACHE }).catch(() => undefined);
  event.respondWith(cached.then((response) => response ?? fetch(request)));
});
