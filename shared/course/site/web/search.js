// The search dialog. Its library and its data are loaded when it is first opened.
"use strict";

const searchDialog = byId("search", HTMLDialogElement);
const searchBox = byId("query", HTMLInputElement);
const searchResults = byId("results", HTMLElement);
const mostResults = 20;
let chosenResult = 0;

/** @type {Promise<import("minisearch").default> | undefined} */
let searchIndex;

/** @param {string} path */
function loadScript(path) {
  return new Promise((onload, onerror) => {
    const script = make("script", { src: siteRoot + path });
    document.head.append(Object.assign(script, { onload, onerror }));
  });
}

async function buildSearchIndex() {
  await Promise.all(["libraries/minisearch/index.js", "data/search.js"].map(loadScript));
  const index = new MiniSearch({
    fields: ["title", "place", "text"],
    tokenize: (text) => text.split(/[^\p{L}\p{N}]+/u),
    searchOptions: {
      boost: { title: 5 },
      boostDocument: (id) => (searchEntries[id].address.startsWith("source.html") ? 0.4 : 1),
      combineWith: "AND",
      prefix: true,
      fuzzy: (term) => term.length > 4 && 1,
    },
  });
  index.addAll(searchEntries.map((entry, id) => ({ id, ...entry })));
  return index;
}

/**
 * The words around a match, with it marked.
 * @param {string} text
 * @param {string[]} terms
 */
function excerpt(text, terms) {
  const term = terms.find((each) => text.toLowerCase().includes(each)) ?? "";
  const start = text.toLowerCase().indexOf(term);
  const end = start + term.length;
  const before = start > 50 ? "…" + text.slice(start - 50, start) : text.slice(0, start);
  const after = text.length > end + 110 ? text.slice(end, end + 110) + "…" : text.slice(end);
  return make("p", {}, before, make("mark", {}, text.slice(start, end)), after);
}

/** @param {import("minisearch").SearchResult} result */
function resultLink(result) {
  const { title, place, address, text } = searchEntries[result.id];
  const attributes = { href: siteRoot + address, role: "option", id: `result-${result.id}` };
  const heading = [make("strong", {}, title), make("small", {}, place)];
  return make("a", attributes, ...heading, excerpt(text, result.terms));
}

/** @param {number} index wraps around at either end */
function chooseResult(index) {
  const links = all("#results a");
  chosenResult = links.length > 0 ? (index + links.length) % links.length : 0;
  links.forEach((link, each) => (link.ariaSelected = String(each === chosenResult)));
  links[chosenResult]?.scrollIntoView({ block: "nearest" });
  searchBox.setAttribute("aria-activedescendant", links[chosenResult]?.id ?? "");
}

async function showResults() {
  const index = await (searchIndex ??= buildSearchIndex());
  const found = index.search(searchBox.value);
  searchResults.replaceChildren(...found.slice(0, mostResults).map(resultLink));
  const isMiss = found.length === 0 && searchBox.value.trim() !== "";
  byId("search-status", HTMLElement).textContent = isMiss
    ? "Nothing matches that."
    : "↑ ↓ to choose, Enter to open, Esc to close";
  chooseResult(0);
}

byId("open-search", HTMLButtonElement).onclick = () => {
  searchDialog.showModal();
  searchBox.select();
  showResults();
};
searchBox.oninput = showResults;
searchBox.onkeydown = (event) => {
  if (event.key === "Enter") {
    event.preventDefault();
    all("#results a")[chosenResult]?.click();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    chooseResult(chosenResult + (event.key === "ArrowDown" ? 1 : -1));
  }
};
searchResults.onclick = () => searchDialog.close();
