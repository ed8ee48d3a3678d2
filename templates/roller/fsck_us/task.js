// ./FSCK-US: the task, its odds, and its dice.

const task = new Controls($("task"));
const table = new Controls($("table"));
const anyAgent = [...$("using").children];
const attempt = (action, more = {}) => act(action, { ...task.values, ...table.values, ...more }, $("result"));

function drawOdds({ answer, error }) {
  const chance = answer?.odds && `${answer.gap} short, ${answer.odds.with_bangs} with ${answer.odds.dice}d`;
  $("summary").textContent = answer ? `${answer.sum} · ${chance ?? answer.verdict}` : "";
  drawSpends(answer?.spends ?? []);
  if (error) return fill($("odds"), el("p.refusal", {}, error));
  if (!answer.odds) return fill($("odds"), el("p.outcome", {}, answer.verdict));
  const { shares: [clean, bangs], no_six, with_bangs, hazard, dice: count } = answer.odds;
  fill($("odds"),
    el("p", {}, el("b", {}, answer.verdict), ` To close the gap with ${count}d:`),
    shareBar([["clean", clean], ["bangs", bangs], ["short", 1 - clean - bangs]]),
    el("div.figures", {},
      el("p", {}, el("b", {}, no_six), " with no six"),
      el("p", {}, el("b", {}, with_bangs), " with Bangs", el("small", {}, `expect ${hazard} Hazard`))));
}

const askOdds = asker("preview", () => task.values, drawOdds);

function showSource() {
  for (const part of document.querySelectorAll("[data-source]")) {
    part.hidden = part.dataset.source !== task.values.source;
  }
}

/** Put the chosen Knack's power in its box. Returns false if the sheet gives none. */
function takePower() {
  const { power } = $("using").selectedOptions[0].dataset;
  if (power) task.set({ power });
  return Boolean(power);
}

task.onchange = (changed) => {
  showSource();
  if (!("using" in changed && takePower())) askOdds();
};
showSource();
onSubmit($("task"), () => attempt("roll"));

function drawSheet(sheet) {
  draw($("using"), sheet?.numbers ?? null, (groups) => groups
    ? [anyAgent[0], Object.entries(groups).map(([label, numbers]) => numbers.length > 0 &&
      el("optgroup", { label }, numbers.map(([name, text, power]) =>
        option(name, `${text} · ${power}`, { "data-power": power }))))]
    : anyAgent);
  draw($("knowledge"), sheet?.knowledge ?? [], (all) => all.map((name) => option(name, name)));
  $("knowledge").hidden = !sheet?.knowledge.length;
  draw($("levers"), sheet?.leverage ?? [], (all) => all.map(([name, rating, count]) =>
    button("", name, () => task.set({ rating: String(rating) }), `${name} ${rating} `, el("b", {}, `${count}d`))));
}

function drawOutcome([outcome, undecided]) {
  if (!outcome) return el("p.hint", {}, "If your power falls short, tap Roll.");
  const choice = (name) => button("", name, () => attempt("choose", { choice: name.toLowerCase() }), name);
  return [
    el("p.muted", {}, outcome.title),
    el(outcome.void ? "ol.dice.void" : "ol.dice", {}, outcome.dice.map((value) =>
      el("li.die", { "data-face": value }, value))),
    el("p.outcome", {}, outcome.verdict),
    el("div", {}, outcome.lines.map((line) => el("p", {}, line))),
    outcome.reminders.map((line) => el("p.notice", {}, line)),
    undecided && el("div.pair", {}, choice("Whoops"), choice("Bang")),
  ];
}

let seated;
drawers.push(({ play, character }) => {
  drawSheet(play.sheet);
  task.refresh();
  const link = character?.link ?? "";
  if (link !== (seated ?? link)) takePower();
  seated = link;
  $("dice-number").max = play.agent.cool;
  if (task.values.dice > play.agent.cool && play.agent.cool) task.set({ dice: String(play.agent.cool) });
  draw($("result"), [play.outcome, play.undecided], drawOutcome);
  askOdds();
});
