// Choosing who to play: a pregen, a new NPC, or the character in a link.

const definitions = (selector, pairs) =>
  el(`dl.${selector}`, {}, pairs.map(([term, value]) =>
    el("div", {}, el("dt", {}, term), el("dd", {}, value))));

function profile({ name, pronouns, hook, summary, strengths, link }) {
  const strength = ([what, number]) => el("li", {}, what, number !== null && [" ", el("b", {}, number)]);
  return [
    el("h2", {}, name, " ", el("small.muted", {}, pronouns)),
    hook && el("p", {}, el("i", {}, hook)),
    definitions("facts", Object.entries(summary).filter(([term, value]) => value && !strengths[term])),
    Object.entries(strengths).map(([heading, all]) =>
      Object.keys(all).length > 0 && [el("h3", {}, heading), el("ul.tags", {}, Object.entries(all).map(strength))]),
    el("label.field", {}, "Link to this character",
      el("input", { readonly: true, value: new URL(`#${link}`, location), onfocus: ({ target }) => target.select() })),
  ];
}

function drawCharacter({ character, played }) {
  const pregens = new Set([...$("pregens").children].map(({ value }) => value));
  const others = Object.entries(played).filter(([link]) => !pregens.has(link));
  draw($("played"), others, () => others.map(([link, name]) => option(link, name)));
  $("played").hidden = !others.length;
  $("who").value = character?.link ?? "";
  $("playing").textContent = character ? `Playing ${character.name}` : "";
  draw($("profile"), character, () =>
    character ? profile(character) : el("p.hint", {}, "Choose a character, or make one, to see them here."));
}

async function openLink() {
  const link = location.hash.slice(1);
  // Other fragments, such as the skip link's, name a place on the page.
  if (!link || $(link)) return;
  const reply = await act("load", { link });
  // Or else a reload would bring this character back after the player has moved on.
  if (reply.view) history.replaceState(null, "", location.pathname + location.search);
  if (reply.view && !$("play")) openTab($("character-tab"));
}

if ($("character")) {
  drawers.push(drawCharacter);
  $("begin").onclick = () => {
    openTab(tabs[0]);
    tabs[0].focus();
  };
  $("who").onchange = ({ target }) => act("load", { link: target.value });
  for (const maker of document.querySelectorAll("[data-method]")) {
    maker.onclick = () => act("generate", { ...maker.dataset }, $("profile"));
  }
}
