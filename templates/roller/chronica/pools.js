// Chronica Insidea: the two pools and their odds.

const contest = new Controls($("contest"));
const SIDES = { player: "You", opposition: "Opposition" };
const RATED = ["attribute", "skill", "gear"];
const UNRATED = Object.fromEntries(RATED.map((part) => [part, ""]));
const plainChoices = Object.fromEntries([...RATED, "passion"].map((part) => [part, [...$(part).options]]));

function drawOdds({ answer, error }) {
  $("summary").textContent = answer
    ? `${answer.player.size} against ${answer.opposition.size} · ${answer.player.chance} to win`
    : "";
  updateEffects();
  if (error) return fill($("odds"), el("p.refusal", {}, error));
  const { player, opposition, interrupted, sources } = answer;
  if (RATED.some((part) => contest.values[part])) {
    contest.values.player = String(sources.player[0].dice);
    contest.refresh();
  }
  const figure = (side, { chance, level }) =>
    el(`p.${side}`, {}, el("b", {}, chance), side === "player" ? " you win" : " they win",
      el("small", {}, `usually at level ${level}`));
  const sum = (side, [base, ...added]) =>
    added.length > 0 && el("p.sum", {}, `${SIDES[side]}: ${base.dice}`,
      added.map(({ name, dice }) => ` + ${name} (${dice})`), " = ", el("b", {}, dice(answer[side].size)));
  fill($("odds"),
    Object.entries(sources).map(([side, all]) => sum(side, all)),
    shareBar([["player", player.share], ["opposition", opposition.share]]),
    el("div.figures", {}, figure("player", player), figure("opposition", opposition)),
    interrupted && el("p.sum", {}, `${interrupted} Interruption`));
}

const askOdds = asker("preview", () => contest.values, drawOdds);

// The later effects take long for large pools, so they get a Python of their own.
let secondPython;
const askEffects = asker("effects", () => contest.values, drawEffects, (name, form) =>
  (secondPython ??= startPython())
    .then((call) => call({ ...request(name, form), saved: stored("state") }))
    .catch((error) => ({ error: `These odds cannot be worked out: ${error.message}.` })));

function drawEffects({ answer, error }) {
  $("effects").ariaBusy = false;
  if (!answer) return fill($("effects"), el("p.refusal", {}, error));
  fill($("effects"), el("table", {},
    el("thead", {}, el("tr", {}, ["Who gains it", ...Object.values(SIDES)].map((text) => el("th", { scope: "col" }, text)))),
    el("tbody", {}, answer.map(([effect, ...chances]) =>
      el("tr", {}, el("th", { scope: "row" }, effect), chances.map((chance) => el("td", {}, chance)))))));
}

function updateOdds() {
  $("grows").hidden = !contest.values.aim?.startsWith("lower:");
  askOdds();
}

/** Only when the pools or the options have changed, and not after every roll. */
let effectsFor;
function updateEffects() {
  const wanted = [$("summary").textContent, contest.values.conflict, contest.values.ties_end].join();
  if (!$("later").open || wanted === effectsFor) return;
  effectsFor = wanted;
  $("effects").ariaBusy = true;
  askEffects();
}

$("later").ontoggle = updateEffects;
contest.onchange = (changed) => {
  const against = changed.aim && $("aim").selectedOptions[0].dataset.against;
  if (against) contest.set({ opposition: against });
  else if ("player" in changed) contest.set(UNRATED);
  else updateOdds();
};

function drawSheet(sheet) {
  for (const [part, plain] of Object.entries(plainChoices)) {
    draw($(part), sheet?.[part] ?? null, (named) => named
      ? [plain[0], Object.entries(named).map(([name, count]) =>
        option(part === "passion" ? name : `${count}:${name}`, `${count} · ${name}`))]
      : plain);
  }
  const choose = (pool) => contest.set(Object.fromEntries(RATED.map((part) =>
    [part, pool[part] ? `${pool[`${part}_dice`]}:${pool[part]}` : ""])));
  draw($("ready"), sheet?.pools ?? [], (pools) => pools.map((pool) =>
    button("", pool.skill, () => choose(pool), pool.skill, " ", el("b", {}, pool.total))));
}

function settle(action, typed) {
  act(action, { ...contest.values, ...typed }, $("result"));
  if (contest.values.aim) contest.set({ aim: "" });
}

onSubmit($("contest"), () => settle("roll"));
onSubmit($("typed"), (typed) => settle("resolve", typed));
$("type").onclick = () => {
  $("typed").hidden = false;
  $("typed").elements[0].focus();
  $("typed").scrollIntoView({ block: "nearest" });
};
$("untype").onclick = () => {
  $("typed").hidden = true;
  $("type").focus();
};

drawers.push(({ play }) => {
  drawSheet(play.sheet);
  draw($("held"), play.held, (all) => all.map(heldRow));
  draw($("aim"), play.aims, (aims) => [
    option("", "Its own stakes"),
    aims.map(({ value, label, against }) => option(value, label, { "data-against": against })),
  ]);
  $("aiming").hidden = !play.aims.length;
  contest.refresh();
  draw($("result"), play.contest, drawContest);
  updateOdds();
});
