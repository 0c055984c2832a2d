// One file of one day: source.html#day09/engine/collisions.cpp, with ":12" for a line.
"use strict";

/**
 * The file asked for; failing that, the first in that folder, or the first that this day added.
 * @param {SourceTree} tree
 * @param {string} wanted
 */
function chooseFile(tree, wanted) {
  const paths = Object.keys(tree.files).sort(inReadingOrder);
  if (wanted) return paths.find((path) => path === wanted || path.startsWith(`${wanted}/`));
  return paths.find((path) => !(path in stageBefore(tree).files)) ?? paths[0];
}

/**
 * @param {SourceTree} tree
 * @param {string} path
 * @param {number} markedLine
 */
function fileBody(tree, path, markedLine) {
  const { text, picture, download = "" } = sources.contents[tree.files[path]];
  if (picture) return make("img", { src: picture, alt: path });
  if (text === undefined) {
    const name = path.slice(folderOf(path).length + 1);
    return make("p", {}, make("a", { href: download, download: name }, "Download this file"));
  }
  const code = make("code", {}, text);
  highlight(code, path.slice(path.lastIndexOf(".") + 1));
  const numbers = make("div", { class: "numbers" });
  for (let line = 1; line <= text.replace(/\n$/, "").split("\n").length; ++line) {
    const href = `${placeAddress(tree.name, path)}:${line}`;
    const link = make("a", { href, tabindex: "-1" }, `${line}`);
    link.ariaCurrent = line === markedLine ? "true" : null;
    numbers.append(link);
  }
  return make("div", { class: "listing" }, numbers, make("pre", { tabindex: "0" }, code));
}

/**
 * @param {SourceTree} tree
 * @param {string | undefined} current
 */
function showSourceFiles(tree, current) {
  const before = stageBefore(tree).files;
  const hasBefore = stageBefore(tree) !== emptyTree;
  const files = Object.keys(tree.files).sort(inReadingOrder).map((path) => {
    const isToday = hasBefore && path.startsWith("engine/") && before[path] !== tree.files[path];
    const note = make("span", { class: "added" }, path in before ? "changed" : "new");
    const href = placeAddress(tree.name, path);
    return { path, href, isCurrent: path === current, notes: isToday ? [note] : [] };
  });
  showFileList(files);

  const links = all("#files a");
  const index = links.findIndex((link) => link.ariaCurrent);
  links[index - 1]?.setAttribute("data-key", "k");
  links[index + 1]?.setAttribute("data-key", "j");
}

/**
 * The same file in another tree, if it is there.
 * @param {SourceTree | undefined} tree
 * @param {string} path
 */
function sameFileIn(tree, path) {
  return tree && placeAddress(tree.name, path in tree.files ? path : "");
}

/**
 * @param {SourceTree} tree
 * @param {string} path
 */
function showSourceTools(tree, path) {
  const index = stages.indexOf(tree);
  setChoices("tree", sources.trees, tree.name);
  setLink("earlier", sameFileIn(stages[index - 1], path));
  setLink("later", index >= 0 && sameFileIn(stages[index + 1], path));
  setLink("lesson", tree.lesson);
  setLink("changes", index >= 0 && `compare.html#${stageBefore(tree).name}..${tree.name}`);
  const menu = byId("tree", HTMLSelectElement);
  menu.onchange = () => (location.hash = sameFileIn(findTree(sources.trees, menu.value), path) ?? "");
}

function showSource() {
  const place = readPlace();
  const [, wanted = "", line] = place.path.match(/^(.*?)(?::(\d+))?$/s) ?? [];
  const named = findTree(sources.trees, place.head);
  const tree = named ?? stages.at(-1) ?? sources.trees[0];
  const path = chooseFile(tree, wanted);
  showSourceTools(tree, path ?? "");
  showSourceFiles(tree, path);
  if (place.head && !named) return showNotice(`“${place.head}” is not in this edition.`);
  if (!path) return showNotice(`There is no “${wanted}” in ${tree.label}.`);

  document.title = `${path} · ${tree.label} · Daybreak`;
  const heading = make("h2", {}, make("span", {}, path));
  const file = make("section", { class: "file" }, heading, fileBody(tree, path, Number(line)));
  byId("view", HTMLElement).replaceChildren(file);
  const marked = file.querySelector("[aria-current]");
  if (marked) marked.scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
}

addEventListener("hashchange", showSource);
showSource();
