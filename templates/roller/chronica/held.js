// Assets, hindrances and Stress: the list that a pool is offered, and the dialog that edits one.

function heldRow(held) {
  const name = `held:${held.id}`;
  return el("li", {},
    el("label.check", {},
      el("input", { type: "checkbox", name, "data-key": name, checked: held.kind === "stress" }),
      el("span", {}, el("b", {}, `${held.name} +${held.dice}`), el("small", {}, held.about))),
    button(".quiet", `edit:${held.id}`, () => editHeld(held), "Edit", el("span.visually-hidden", {}, ` ${held.name}`)));
}

function editHeld({ id = "", side = "player", kind = "stress", name = "", dice = 1, cemented }) {
  const fields = $("holding").elements;
  for (const [field, value] of Object.entries({ held: id, kind: `${side} ${kind}`, name, dice })) {
    fields[field].value = value;
  }
  fields.cemented.checked = cemented;
  fields.kind.onchange();
  $("drop").hidden = !id;
  $("holding-refusal").textContent = "";
  $("editor").showModal();
}

async function changeHeld(action, form) {
  const { error } = await act(action, form);
  say("");
  $("holding-refusal").textContent = error ?? "";
  if (!error) $("editor").close();
}

$("holding").elements.kind.onchange = function () {
  $("cemented").hidden = !this.value.endsWith("asset");
};
$("add").onclick = () => editHeld({});
$("cancel").onclick = () => $("editor").close();
$("drop").onclick = () => changeHeld("drop", { held: $("holding").elements.held.value });
onSubmit($("holding"), (form) => changeHeld("hold", form));
