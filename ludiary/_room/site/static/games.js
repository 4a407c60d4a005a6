// Filters the list of games. The page holds the first of them; the rest come in shards, as far as they are needed.
"use strict";

(() => {
  const form = document.querySelector("#filter");
  const list = document.querySelector("#games");
  const status = document.querySelector("#status");
  const more = document.querySelector("#more");
  const pager = document.querySelector(".pager");
  const unfiltered = { rows: [...list.children], status: status.textContent };
  const remember = keepInAddress(form);
  const AT_ONCE = 200;
  const SHARDS_AT_ONCE = 12;
  let latest = 0;

  function row([href, name, date, state, , , facts]) {
    return element("li", {},
      element("a", { href, className: "name" }, name),
      element("span", { className: "when" }, date),
      element("span", { className: "facts" }, facts),
      element("span", { className: `status ${state}` }, state));
  }

  function fits([, name, , state, least, most], asked) {
    return (!asked.status || state === asked.status)
      && (!asked.players || (least !== null && least <= Number(asked.players) && Number(asked.players) <= most))
      && fold(name).includes(fold(asked.name.trim()));
  }

  async function filter() {
    const run = ++latest;
    const asked = Object.fromEntries(new FormData(form));
    const filtering = Object.values(asked).some(Boolean);
    const total = Number(form.dataset.shards);
    const found = [];
    let loaded = 0;
    let limit = 0;

    async function showMore() {
      limit += AT_ONCE;
      for (const last = Math.min(loaded + SHARDS_AT_ONCE, total); loaded < last && found.length <= limit;) {
        found.push(...(await shards.load(`games/${loaded++}`)).filter((game) => fits(game, asked)));
      }
      if (run !== latest) return;
      list.replaceChildren(...found.slice(0, limit).map(row));
      more.hidden = loaded === total && found.length <= limit;
      status.textContent = more.hidden ? counted(found.length, "game") : `The first ${counted(list.children.length, "game")}`;
    }

    remember();
    if (pager) pager.hidden = filtering;
    more.onclick = () => showMore().catch((problem) => (status.textContent = problem.message));
    if (filtering) return more.onclick();
    list.replaceChildren(...unfiltered.rows);
    status.textContent = unfiltered.status;
    more.hidden = true;
  }

  form.hidden = false;
  form.addEventListener("input", filter);
  form.addEventListener("submit", (event) => event.preventDefault());
  filter();
})();
