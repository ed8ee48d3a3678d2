// Saves the site for offline use where the browser allows it, and says only what is true.
(() => {
  const { root } = document.documentElement.dataset;
  const say = (words) => {
    for (const line of document.querySelectorAll("[data-offline-status]")) line.textContent = words;
  };

  /** Ask the worker to hold one file, or the whole site. Resolves to whether it now does. */
  const save = (worker, url) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage(url, [port2]);
    });

  const settled = (worker) =>
    new Promise((resolve) => {
      const check = () => ["activated", "redundant"].includes(worker.state) && resolve();
      worker.addEventListener("statechange", check);
      check();
    });

  function offerReload() {
    const reload = Object.assign(document.createElement("button"), { textContent: "Reload" });
    reload.addEventListener("click", () => location.reload());
    document.querySelector("#site-update").replaceChildren("A newer version is ready.", reload);
  }

  async function keep() {
    const workers = navigator.serviceWorker;
    const script = new URL(`${root}sw.js`, location.href).href;
    let controlled = workers.controller?.scriptURL === script;
    workers.addEventListener("controllerchange", () => {
      if (workers.controller?.scriptURL !== script) return; // Another site's, further up the path.
      if (controlled) offerReload();
      controlled = true;
    });

    workers.onmessage = () => location.reload(); // Sent when `playaids serve` takes this address.

    const registration = await workers.register(script, { updateViaCache: "none" });
    if (registration.active) {
      registration.update().catch(() => {}); // With no network there is nothing newer to get.
    } else {
      say("Saving for offline use…");
      const worker = registration.installing ?? registration.waiting;
      // Until the worker is in charge, it does not see a PDF being opened.
      document.addEventListener("click", ({ target }) => {
        const pdf = target.closest("a[href$='.pdf']");
        if (pdf && !controlled) save(worker, pdf.href);
      });
      await settled(worker);
    }
    return Boolean(registration.active) && save(registration.active);
  }

  async function report() {
    await globalThis.pageReady; // The roller sets this, so that saving does not slow its start.
    const saved = await keep().catch(() => false);
    say(saved ? "Saved for offline use." : "This site needs a connection: saving it did not finish.");
    if (!saved) window.addEventListener("online", report, { once: true });
  }

  const bar = getComputedStyle(document.querySelector(".masthead")).backgroundColor;
  document.head.append(Object.assign(document.createElement("meta"), { name: "theme-color", content: bar }));

  if (location.protocol === "file:") {
    document.querySelector("link[rel=manifest]").remove(); // A page on disk may not read it.
    say("You are reading a copy on this device.");
  } else if (document.querySelector("script[data-preview]") || !navigator.serviceWorker) {
    say("From this address the site needs a connection.");
  } else if (document.readyState === "complete") {
    report();
  } else {
    window.addEventListener("load", report);
  }
})();
