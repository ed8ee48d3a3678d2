// A built site that was once hosted at this address left its worker in the browser, and that
// would hide every change. This one takes its place, and removes itself.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => {
  const leave = async () => {
    await caches.delete(`playaids ${self.registration.scope}`);
    await self.registration.unregister();
    const pages = await self.clients.matchAll({ includeUncontrolled: true });
    for (const page of pages) page.postMessage("reload");
  };
  event.waitUntil(leave());
});
