// A form whose values outlast a reload, and the redrawing of its own controls.

class Controls {
  constructor(form) {
    this.form = form;
    this.onchange = () => {};
    this.values = { ...this.#read(), ...this.#stored() };
    this.#write();
    form.addEventListener("input", ({ target }) => this.set({ [target.name]: this.#value(target) }));
  }

  set(values) {
    this.values = { ...this.values, ...values };
    this.#write();
    store(this.form.id, JSON.stringify(this.values));
    this.onchange(values);
  }

  /** After a redraw: new controls take their remembered values, and choices that are gone lapse. */
  refresh() {
    this.#write();
    this.values = this.#read();
  }

  get #controls() {
    return [...this.form.elements].filter((control) => control.name);
  }

  #value(control) {
    return control.type === "checkbox" && !control.checked ? "" : control.value;
  }

  #read() {
    const set = this.#controls.filter((control) => control.type !== "radio" || control.checked);
    return Object.fromEntries(set.map((control) => [control.name, this.#value(control)]));
  }

  #write() {
    for (const control of this.#controls) {
      const value = this.values[control.name];
      if (value === undefined) continue;
      if (["checkbox", "radio"].includes(control.type)) control.checked = control.value === value;
      else if (control.value !== value) control.value = value;
      if (control.selectedIndex < 0) control.selectedIndex = 0;
    }
    for (const preset of this.form.querySelectorAll("[data-sets]")) {
      preset.ariaPressed = this.values[preset.dataset.sets] === preset.value;
    }
  }

  #stored() {
    try {
      const entries = Object.entries(JSON.parse(stored(this.form.id)));
      return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
    } catch {
      return {};
    }
  }
}

// The buttons beside a number, and those that put a value into one.
document.addEventListener("click", ({ target }) => {
  const tapped = target.closest("[data-step], [data-sets]");
  if (!tapped) return;
  const { step, sets } = tapped.dataset;
  const input = sets ? tapped.form.elements[sets] : tapped.parentNode.querySelector("input");
  if (sets) input.value = tapped.value;
  else input.stepUp(Number(step));
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

function onSubmit(form, handle) {
  form.onsubmit = (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(form)));
  };
}
