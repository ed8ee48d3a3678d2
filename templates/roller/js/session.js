// Sends taps to Python one at a time, and hands each new view to whoever draws it.

const drawers = [];
let queue = python;
let waiting = 0;
let view;

function request(name, form) {
  const seed = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { name, form, seed, at: Date.now() };
}

/** Run a request on the saved state, and again if another tab changed that meanwhile. */
async function exchange(call, asked) {
  const saved = stored("state");
  const reply = await call({ ...asked, saved });
  if (stored("state") !== saved) return exchange(call, asked);
  if (reply.unreadable) {
    store("state", null);
    store("set-aside", saved);
    $("set-aside-reason").textContent = reply.unreadable;
    $("set-aside").hidden = false;
    return exchange(call, asked);
  }
  if (reply.saved && reply.saved !== saved) store("state", reply.saved);
  return reply;
}

/** Queue a request. One made before Python is up waits its turn. */
function send(name, form) {
  const asked = request(name, form);
  const reply = queue.then(async () => exchange(await python, asked));
  queue = reply.catch(() => {});
  return reply.catch((error) => ({ error: `The roller cannot run: ${error.message}.` }));
}

/** Change the state. With a `region`, the outcome or the refusal is shown there. */
async function act(name, form = {}, region = null) {
  say("");
  if (region) hold(region);
  waiting += 1;
  const reply = await send(name, form);
  waiting -= 1;
  view = reply.view ?? view;
  if (view && !waiting) drawers.forEach((drawer) => drawer(view));
  if (reply.error && region) fill(region, el("p.refusal", { role: "alert" }, reply.error));
  else if (reply.error) say(reply.error, "refusal");
  else if (name !== "look") announce(view.undoable);
  if (region && !waiting) release(region);
  return reply;
}

/** Clear the last outcome at once, so that it is not taken for the new one. Its space is kept. */
function hold(region) {
  region.style.minHeight = `${region.offsetHeight}px`;
  drawnFrom.delete(region);
  fill(region, el("p.hint", {}, view ? "Rolling…" : "Loading the rules. Your roll will follow…"));
  if (!view) region.scrollIntoView({ block: "nearest" });
}

function release(region) {
  region.style.minHeight = "";
  region.scrollIntoView({ block: "nearest" });
}

/** A line above the buttons, until the next tap. */
function say(text, kind = "") {
  Object.assign($("message"), { textContent: text, className: kind });
}

function announce(entry) {
  $("announcer").textContent = entry ? [`${entry.title}.`, ...entry.lines].join(" ") : "";
}

/** A function that asks `name` when called, skipping values that are out of date by their turn. */
function asker(name, values, show, through = send) {
  let asking = false;
  return async function ask() {
    if (asking) return;
    asking = true;
    while (waiting) await queue.then(() => new Promise(requestAnimationFrame));
    const form = values();
    const reply = await through(name, form);
    asking = false;
    if (JSON.stringify(values()) === JSON.stringify(form) && !waiting) show(reply);
    else ask();
  };
}

addEventListener("storage", ({ key }) => key === `${STORAGE_PREFIX}state` && act("look"));
