// Search. MiniSearch and the index load on first use, as scripts, which works from disk too.
(() => {
  const { root, game: here } = document.documentElement.dataset;
  const dialog = document.querySelector("#site-search");
  const [input, status, list] = ["input", "[role=status]", "ol"].map((s) => dialog.querySelector(s));

  const SHOWN = 30;
  const SNIPPET = 150;
  const WEIGHT = { rule: 1, table: 1, row: 0.7, card: 0.7, aid: 0.7, handout: 0.6, figures: 0.5, npc: 0.3 };
  const OTHER_GAME = 0.3;
  const WORD = /\d*d\d+[+−-]\d+|[\p{L}\p{N}\p{M}]+/giu; // 2d6+8 is one word.

  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("−", "-");
  const singular = (word) => word.replace(/(?<stem>...[^s])s$/, "$<stem>");
  const term = (word) => singular(fold(word));
  const words = (text) => text.replace(/(\dd\d+) ?([+−]) ?(?=\d)/gi, "$1$2").match(WORD) ?? [];
  const wordsAndDice = (text) => words(text).flatMap((word) => [...new Set([word, word.split(/[+−-]/)[0]])]);
  const phrase = (text) => ` ${words(text).map(term).join(" ")} `;
  const typos = (word) => (/\d/.test(word) || word.length < 4 ? 0 : word.length < 7 ? 1 : 2);

  const loadScript = (name) =>
    new Promise((onload, onerror) => {
      const src = `${root}static/${name}.js`;
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });

  async function load() {
    await Promise.all(["minisearch", "search-index"].map(loadScript));
    const documents = window.playaidsIndex.flatMap(([game, gameTitle, entries]) =>
      entries.map(([kind, url, title, within, text]) => ({ kind, url, title, within, text, game, gameTitle })),
    );
    documents.forEach((entry, id) => (entry.id = id));
    const weight = ({ kind, game }) => WEIGHT[kind] * (here && game !== here ? OTHER_GAME : 1);
    const index = new MiniSearch({
      fields: ["title", "within", "text"],
      tokenize: wordsAndDice,
      processTerm: term,
      searchOptions: {
        tokenize: words,
        combineWith: "AND",
        boost: { title: 4, within: 0.3 },
        prefix: (word) => word.length > 2,
        boostDocument: (id) => weight(documents[id]),
      },
    });
    await index.addAllAsync(documents, { chunkSize: 500 });
    return { index, documents };
  }

  function find(query, { index, documents }) {
    // Each try is looser than the last. Two swapped letters count as two typos.
    const tries = [
      ...(/^\p{Lu}+$/u.test(query) ? [{ prefix: false }] : []), // WIL is not the start of "will".
      { fuzzy: (word) => (word.length < 9 ? 0 : typos(word)) }, // A long word has two spellings, often.
      { fuzzy: typos },
      { fuzzy: (word) => typos(word) && 2 },
      { fuzzy: typos, combineWith: "OR" },
    ];
    const hits = tries.reduce((found, way) => (found.length ? found : index.search(query, way)), []);
    const wanted = phrase(query);
    const closeness = ({ title, text }) => {
      if (phrase(title) === wanted) return 3;
      return phrase(`${title} ${text}`).includes(wanted) ? 1.5 : 1;
    };
    return hits
      .slice(0, SHOWN * 4)
      .map(({ id, terms, score }) => ({ ...documents[id], terms, score: score * closeness(documents[id]) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, SHOWN);
  }

  function element(tag, children, properties = {}) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const matches = (text, terms) => [...text.matchAll(WORD)].filter(([word]) => terms.includes(term(word)));

  function marked(text, terms) {
    let done = 0;
    const parts = matches(text, terms).flatMap(({ 0: word, index }) => {
      const before = text.slice(done, index);
      done = index + word.length;
      return [before, element("mark", [word])];
    });
    return [...parts, text.slice(done)];
  }

  function snippet(text, terms, query) {
    const literal = text.toLowerCase().indexOf(query.toLowerCase());
    const found = matches(text, terms);
    const at = (found.find(({ index }) => index === literal) ?? found[0])?.index ?? 0;
    const start = at < SNIPPET * 0.6 ? 0 : text.indexOf(" ", at - SNIPPET / 3) + 1;
    const end = text.indexOf(" ", start + SNIPPET);
    return (start ? "…" : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
  }

  function item({ url, title, within, text, game, gameTitle, terms }, query) {
    const place = game === here ? within : `${gameTitle} · ${within}`;
    const parts = [
      element("small", [place]),
      element("strong", marked(title, terms)),
      element("span", marked(snippet(text, terms, query), terms)),
    ];
    return element("li", [element("a", parts, { href: root + url })]);
  }

  let loading;
  async function show() {
    let loaded;
    if (!loading) status.textContent = "Loading…";
    try {
      loaded = await (loading ??= load());
    } catch {
      loading = undefined;
      status.textContent = "Search could not load. Check your connection, and try again.";
      return;
    }
    const query = input.value.trim();
    const hits = find(query, loaded);
    list.replaceChildren(...hits.map((hit) => item(hit, query)));
    list.scrollTop = 0;
    const count = hits.length === SHOWN ? `The best ${SHOWN} results` : `${hits.length} found`;
    status.textContent = !query ? "" : hits.length ? count : `Nothing found for “${query}”.`;
  }

  function open() {
    dialog.showModal();
    input.select();
    show();
  }

  document.querySelector("#site-search-open").addEventListener("click", open);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey || dialog.open) return;
    if (event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    open();
  });
  input.addEventListener("input", show);
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    await show();
    list.querySelector("a")?.focus(); // This puts a phone's keyboard away.
  });
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.closest("a, button")) dialog.close();
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Escape") dialog.close(); // A search box would only empty itself.
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  });
})();
