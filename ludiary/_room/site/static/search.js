// Searches the index that indexing.py writes. It names the pages that may match, and their text then decides.
"use strict";

(() => {
  const form = document.querySelector("#search");
  const list = document.querySelector("#hits");
  const status = document.querySelector("#status");
  const more = document.querySelector("#more");
  const remember = keepInAddress(form);
  const PAGES_AT_ONCE = 20;
  const CHARACTERS_AT_ONCE = 900_000;
  const EXCERPTS_PER_PAGE = 3;
  const MOST_WORDINGS = 200;
  const REACH = 70;
  let latest = 0;

  const tokens = (text) => [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}\u0300-\u036f]*/gu)]
    .map((match) => ({ word: fold(match[0]), start: match.index, end: match.index + match[0].length }));

  // As `parse` in query.py: each term is a list of wordings.
  function parse(text, equivalents) {
    const parts = text.replace(/[“”]/g, '"').match(/"[^"]*"\*?|[^\s"]+/g) ?? [];
    return parts.filter((part) => tokens(part).length).map((part) => {
      const typed = tokens(part).map(({ word }) => word);
      const words = equivalents.has(typed.join(" ")) ? [typed.join(" ")] : typed;
      const choices = words.map((word) => [word, ...(equivalents.get(word) ?? [])].map((way) => [way, false]));
      if (part.endsWith("*")) {
        const begun = [...equivalents].filter(([word]) => word.startsWith(words.at(-1))).flatMap(([, ways]) => ways);
        choices[choices.length - 1] = [[words.at(-1), true], ...begun.map((way) => [way, false])];
      }
      const extend = (wordings, ways) => wordings
        .flatMap(({ words }) => ways.map(([way, prefix]) => ({ words: [...words, ...way.split(" ")], prefix })))
        .slice(0, MOST_WORDINGS);
      return choices.reduce(extend, [{ words: [] }]);
    });
  }

  async function pagesWith(key, prefix, firstKeys) {
    const from = Math.max(firstKeys.findLastIndex((first) => first <= key), 0);
    const pages = new Set();
    for (let shard = from; shard === from || (prefix && firstKeys[shard]?.startsWith(key)); shard++) {
      for (const [other, steps] of await shards.load(`words/${shard}`)) {
        if (prefix ? other.startsWith(key) : other === key) {
          let page = 0;
          for (const step of steps) pages.add((page += step));
        }
      }
    }
    return pages;
  }

  const common = (sets) => sets.reduce((some, others) => new Set([...some].filter((page) => others.has(page))));

  async function candidates(terms, { firstKeys, pairLetters }) {
    async function forWording({ words, prefix }) {
      const open = (at) => prefix && at === words.length - 1;
      const pairs = words.slice(1).map((word, at) => [` ${words[at]} ${[...word].slice(0, pairLetters).join("")}`, open(at + 1)]);
      const keys = [...pairs, [words.at(-1), prefix]];
      return common(await Promise.all(keys.map(([key, open]) => pagesWith(key, open, firstKeys))));
    }
    const forTerm = async (wordings) => new Set((await Promise.all(wordings.map(forWording))).flatMap((pages) => [...pages]));
    return [...common(await Promise.all(terms.map(forTerm)))].sort((one, other) => one - other);
  }

  // The spans of all the terms in a text, in order, or none if any term is missing.
  function matches(terms, text) {
    const words = tokens(text);
    const standsAt = (wording, at) => wording.words.every((word, step) => {
      const found = words[at + step]?.word ?? "";
      return wording.prefix && step === wording.words.length - 1 ? found.startsWith(word) : found === word;
    });
    const spans = terms.map((wordings) => words.flatMap(({ start }, at) => {
      const wording = wordings.find((wording) => standsAt(wording, at));
      return wording ? [[start, words[at + wording.words.length - 1].end]] : [];
    }));
    return spans.every((found) => found.length) ? spans.flat().sort((one, other) => one[0] - other[0]) : [];
  }

  function excerpts({ href, text, lines }, spans) {
    const rows = [];
    for (let rest = spans; rest.length;) {
      const first = rest[0][0];
      const near = rest.filter(([start]) => start < first + 2 * REACH);
      rest = rest.slice(near.length);
      const pieces = [first > REACH ? text.slice(first - REACH, first).replace(/^\S*/, "…") : text.slice(0, first)];
      let at = first;
      for (const [start, end] of near) {
        if (end > at) pieces.push(text.slice(at, start), element("mark", {}, text.slice(Math.max(start, at), (at = end))));
      }
      pieces.push(at + REACH < text.length ? text.slice(at, at + REACH).replace(/\S*$/, "…") : text.slice(at));
      const line = (lines.findLast(([offset]) => offset <= first) ?? lines[0])[1];
      rows.push(element("p", {}, element("a", { href: `${href}#line-${line}`, className: "when" }, `line ${line}`), element("span", {}, ...pieces)));
    }
    return rows;
  }

  function hit(page, spans) {
    const games = page.games.flatMap(([href, name]) => [" ", element("a", { href, className: "game" }, name)]);
    const rows = excerpts(page, spans);
    const others = rows.splice(EXCERPTS_PER_PAGE);
    if (others.length) rows.push(element("details", {}, element("summary", {}, `${others.length} more on this page`), ...others));
    return element("li", {}, element("h2", {}, element("a", { href: page.href }, page.title), ...games), ...rows);
  }

  async function search() {
    const run = ++latest;
    list.replaceChildren();
    more.hidden = true;
    status.textContent = "";
    if (!form.elements.q.value.trim()) return;
    const index = await shards.load("index");
    const terms = parse(form.elements.q.value, new Map(index.equivalents));
    const [first, last] = index.years[form.elements.year.value] ?? [0, Infinity];
    const waiting = terms.length ? (await candidates(terms, index)).filter((page) => first <= page && page <= last) : [];

    async function showMore() {
      const enough = list.children.length + PAGES_AT_ONCE;
      let loaded = 0;
      more.hidden = true;
      while (run === latest && waiting.length && list.children.length < enough && loaded < CHARACTERS_AT_ONCE) {
        const shard = index.firstPages.findLastIndex((page) => page <= waiting[0]);
        const fresh = !shards.has(`texts/${shard}`);
        const pages = await shards.load(`texts/${shard}`);
        if (fresh) loaded += JSON.stringify(pages).length;
        const page = pages[waiting.shift() - index.firstPages[shard]];
        const spans = matches(terms, page.text);
        if (spans.length && run === latest) list.append(hit(page, spans));
      }
      if (run !== latest) return;
      const found = counted(list.children.length, "page");
      more.hidden = !waiting.length;
      status.textContent = waiting.length ? `${found} so far, and up to ${waiting.length.toLocaleString("en")} more`
        : list.children.length ? found : "No page has that.";
    }

    more.onclick = () => showMore().catch(complain);
    await showMore();
  }

  const complain = (problem) => (status.textContent = problem.message);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    remember();
    search().catch(complain);
  });
  form.elements.year.addEventListener("change", () => form.requestSubmit());
  search().catch(complain);
})();
