// Two stages side by side: compare.html#day08..day09, then perhaps /games/NAME or a file's path.
"use strict";

const narrowScreen = matchMedia("(max-width: 56rem)");
const wholeFiles = byId("whole", HTMLInputElement);
const comparableTrees = [emptyTree, ...stages];

/** @param {{added: number, removed: number}} counts */
function lineCounts({ added, removed }) {
  return [
    make("span", { class: "added" }, `+${added}`),
    make("span", { class: "removed" }, `−${removed}`),
  ];
}

/**
 * @param {Change} change
 * @param {string} href
 */
function changeSection(change, href) {
  const heading = make("h2", {}, make("a", { href }, change.path), ...lineCounts(change));
  const body = change.patch ? make("div", {}) : make("p", {}, "This file differs, and is not text.");
  if (change.patch) {
    const isOneColumn = narrowScreen.matches || change.isOneSided;
    /** @type {DiffOptions} */
    const options = {
      outputFormat: isOneColumn ? "line-by-line" : "side-by-side",
      matching: "lines",
      wrapLines: true,
      drawFileList: false,
      fileContentToggle: false,
    };
    new Diff2HtmlUI(body, change.patch, options, hljs).draw();
  }
  const attributes = { class: "file", "data-stop": "", "data-path": change.path };
  return make("section", attributes, heading, body);
}

/**
 * @param {SourceTree} from
 * @param {SourceTree} to
 * @param {string} part
 */
function showCompareTools(from, to, part) {
  const parts = [...new Set(["engine", ...partsOf(to), ...partsOf(from), part])];
  /** @param {SourceTree | undefined} stage */
  const dayOf = (stage) => stage && placeAddress(`${stageBefore(stage).name}..${stage.name}`);
  setChoices("from", comparableTrees, from.name);
  setChoices("to", stages, to.name);
  setChoices("part", parts.map((name) => ({ name, label: name })), part);
  setLink("earlier", dayOf(stages[stages.indexOf(to) - 1]));
  setLink("later", dayOf(stages[stages.indexOf(to) + 1]));
  setLink("lesson", to.lesson);
  setLink("source", `source.html#${to.name}`);
}

/** The changes on the page, which moving between its files need not draw again. */
let drawn = { key: "", changes: /** @type {Change[]} */ ([]) };

/**
 * @param {SourceTree} from
 * @param {SourceTree} to
 * @param {string} path
 */
function showChanges(from, to, path) {
  const pair = `${from.name}..${to.name}`;
  const key = [pair, partOf(path), wholeFiles.checked, narrowScreen.matches].join();
  if (key !== drawn.key) {
    drawn = { key, changes: findChanges(from, to, partOf(path), wholeFiles.checked ? 1e6 : 3) };
    const sections = drawn.changes.map((each) => changeSection(each, placeAddress(pair, each.path)));
    byId("view", HTMLElement).replaceChildren(...sections);
    if (sections.length === 0) showNotice(`Nothing differs in ${partOf(path)}.`);
  }
  showFileList(
    drawn.changes.map((change) => ({
      path: change.path,
      href: placeAddress(pair, change.path),
      isCurrent: change.path === path,
      notes: lineCounts(change),
    })),
  );
  all(".file").find((section) => section.dataset.path === path)?.scrollIntoView();
}

function showComparison() {
  const { head, path } = readPlace();
  const names = head ? head.split("..") : [(stages[1] ?? stages[0] ?? emptyTree).name];
  const trees = names.map((name) => findTree(comparableTrees, name));
  const to = trees.at(-1) ?? stages.at(-1) ?? emptyTree;
  const from = (trees.length > 1 && trees[0]) || stageBefore(to);
  showCompareTools(from, to, partOf(path));
  byId("share", HTMLElement).textContent = "Copy link";
  if (trees.includes(undefined)) {
    drawn = { key: "", changes: [] };
    showFileList([]);
    return showNotice(`“${names[trees.indexOf(undefined)]}” is not in this edition.`);
  }
  document.title = `${from.label} → ${to.label} · Daybreak`;
  showChanges(from, to, path);
}

function goToChoices() {
  const [from, to, part] = ["from", "to", "part"].map((id) => byId(id, HTMLSelectElement).value);
  location.hash = placeAddress(`${from}..${to}`, part === "engine" ? "" : part);
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("share", HTMLElement).textContent = "Copied";
  } catch {
    prompt("Copy this link:", location.href);
  }
}

for (const menu of all(".tools select")) menu.onchange = goToChoices;
byId("share", HTMLElement).onclick = copyLink;
wholeFiles.onchange = showComparison;
narrowScreen.onchange = showComparison;
addEventListener("hashchange", showComparison);
showComparison();
