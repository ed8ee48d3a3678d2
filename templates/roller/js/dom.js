// Drawing. Text is only ever appended as text, so that nothing a user wrote becomes markup.

const $ = (id) => document.getElementById(id);
const shown = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `el("p.muted", {id: "x"}, "text")`. Names that start with "on" are listeners. */
function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...shown(children));
  return node;
}

const button = (selector, key, onclick, ...children) =>
  el(`button${selector}`, { type: "button", "data-key": key, onclick }, children);

const option = (value, label, data = {}) => el("option", { value, ...data }, label);

const dice = (count) => `${count} ${count === 1 ? "die" : "dice"}`;

/** Replace a node's children, keeping the keyboard's place among them. */
function fill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement;
  node.replaceChildren(...shown(children));
  if (!focused || focused.isConnected) return;
  const keyed = [...node.querySelectorAll("[data-key]:enabled")];
  const again = keyed.find((other) => other.dataset.key === focused.dataset.key);
  if (!again) node.tabIndex = -1;
  (again ?? node).focus({ preventScroll: true });
}

const drawnFrom = new WeakMap();

/** Fill a node from `data`, unless it shows that already. */
function draw(node, data, children) {
  const text = JSON.stringify(data);
  if (drawnFrom.get(node) === text) return;
  drawnFrom.set(node, text);
  fill(node, children(data));
}

/** A bar split into shares, with the same figures in words beside it. */
const shareBar = (shares) =>
  el("div.shares", { "aria-hidden": "true" }, shares.map(([kind, share]) =>
    el(`span.${kind}`, { style: `flex-grow: ${share}` })));
