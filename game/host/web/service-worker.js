// Answers for the page when its host cannot. The page fills the cache and reads its own files from it.
const CACHE = "pegs-and-pins-loader";
const HOST_PATIENCE_MS = 2000;
const folder = registration.scope;

const kept = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

const withPatience = (promise) =>
  Promise.race([promise, new Promise((giveUp) => setTimeout(giveUp, HOST_PATIENCE_MS, null))]);

// The page of an update that the player has just taken. It serves once, since its files are not kept yet.
async function nextVersion() {
  const address = `${folder}?next-version`;
  const page = await kept(address);
  if (page) await (await caches.open(CACHE)).delete(address);
  return page;
}

// The host comes first, so that a new version is seen at once.
async function hostOrKept(event, address) {
  const asked = fetch(event.request);
  const settled = asked.catch(() => null);
  event.waitUntil(settled);
  const copy = (address === folder && (await nextVersion())) || (await kept(address));
  if (!copy) return asked;
  if (new URL(event.request.url).search === "?last-version") return copy;
  const answer = await withPatience(settled);
  if (answer?.type === "opaqueredirect") return answer;
  if (!answer?.ok) return copy;
  const whole = address !== folder || (await withPatience(answer.clone().text().then(Intact.page).catch(() => false)));
  return whole ? answer : copy;
}

addEventListener("install", () => skipWaiting());

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.matchAll({ type: "window" }).then(([page]) => (page ? page.focus() : clients.openWindow(folder))));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.mode === "navigate") {
    if (address === folder || address === `${folder}index.html`) event.respondWith(hostOrKept(event, folder));
  } else if (address.startsWith(folder) && ["image", "manifest"].includes(event.request.destination)) {
    event.respondWith(hostOrKept(event, address));
  }
});
