// Choosing a rule lights the diary lines it came from, and choosing a line lights its rules.
"use strict";

(() => {
  const diary = document.querySelector(".transcript");
  if (!diary) return;
  const drawer = diary.closest(".drawer");
  const status = document.querySelector("#chosen");

  // `27-28, 1973-05-10:26` names lines 27 and 28 of the first page, and line 26 of another.
  function cites(rule, line) {
    const number = Number(line.dataset.line);
    return rule.dataset.lines.split(", ").some((citation) => {
      const colon = citation.lastIndexOf(":");
      const [first, last = first] = citation.slice(colon + 1).split("-").map(Number);
      return citation.slice(0, Math.max(colon, 0)) === (line.dataset.page ?? "") && first <= number && number <= last;
    });
  }

  const lines = [...diary.querySelectorAll("[data-line]")];
  const rules = [...document.querySelectorAll("[data-lines]:not(.excerpt)")];
  const shown = (node) => node.getClientRects().length > 0;
  let chosen = null;

  function light(source, nodes, message) {
    for (const node of document.querySelectorAll(".lit")) node.classList.remove("lit");
    for (const rule of rules) rule.setAttribute("aria-pressed", rule === source);
    for (const node of nodes) node.classList.add("lit");
    chosen = source;
    status.textContent = message;
    drawer?.classList.toggle("open", nodes.length > 0);
  }

  // A panel that scrolls by itself is moved alone, so that what was chosen stays under the pointer.
  function reveal(nodes) {
    const node = nodes.find(shown);
    const panel = node?.closest(".panel");
    if (panel && getComputedStyle(panel).position !== "static") {
      const below = node.getBoundingClientRect().top - panel.getBoundingClientRect().top;
      panel.scrollTo({ top: panel.scrollTop + below - panel.clientHeight / 3 });
    } else if (node) {
      const { top, bottom } = node.getBoundingClientRect();
      const floor = drawer && getComputedStyle(drawer).position === "fixed" ? innerHeight - drawer.offsetHeight : innerHeight;
      if (top < 0 || bottom > floor) scrollBy({ top: top - floor / 4 });
    }
  }

  function chooseRule(rule) {
    const cited = lines.filter((line) => cites(rule, line));
    light(rule, [rule, ...cited], `From the diary, at ${rule.dataset.lines}`);
    reveal(cited);
  }

  function chooseLine(line) {
    const found = rules.filter((rule) => cites(rule, line));
    const twins = lines.filter(({ dataset }) => dataset.line === line.dataset.line && dataset.page === line.dataset.page);
    light(line, [...twins, ...found], found.map((rule) => rule.textContent).join(" ") || "No rule comes from this line.");
    reveal(found);
  }

  const clear = () => light(null, [], "");

  function choosable(node, choose) {
    const toggle = () => (chosen === node ? clear() : choose(node));
    node.tabIndex = 0;
    node.classList.add("choosable");
    // Screen readers hide any link inside a button.
    if (!node.querySelector("a")) node.setAttribute("role", "button");
    node.addEventListener("click", (event) => {
      if (!event.target.closest("a")) toggle();
    });
    node.addEventListener("keydown", (event) => {
      if (event.target === node && (event.key === "Enter" || event.key === " ")) {
        event.preventDefault();
        toggle();
      }
    });
  }

  // `#line-57` leads to a line in whichever view is showing.
  function followAddress() {
    const number = /^#line-(\d+)$/.exec(location.hash)?.[1];
    const line = lines.find((line) => line.dataset.line === number && shown(line));
    if (line) {
      chooseLine(line);
      line.scrollIntoView({ block: "center" });
    }
  }

  for (const rule of rules) choosable(rule, chooseRule);
  for (const line of lines) if (rules.some((rule) => cites(rule, line))) choosable(line, chooseLine);
  drawer?.querySelector(".close").addEventListener("click", clear);
  addEventListener("keydown", (event) => event.key === "Escape" && clear());
  addEventListener("hashchange", followAddress);
  followAddress();
})();
