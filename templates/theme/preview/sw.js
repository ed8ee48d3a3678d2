// A built site that was once hosted at this address left its worker in the browser, and that
// would hide every change. This one takes its place, and removes itself.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => {
  const leave = async () => {
    await caches.delete(`playaids ${self.registration.scope}`);
    await self.registration.unregister();
    for (const page of await self.clients.matchAll()) page.postMessage("reload");
  };
  event.waitUntil(leave());
});
