// What the source and compare pages share. Both keep what they show after the "#" of their
// address, so that it can be bookmarked and sent.
"use strict";

/** The trees that are engines, oldest first. */
const stages = sources.trees.filter((tree) => tree.name !== "shared");

/** @type {SourceTree} What the first day is compared with. */
const emptyTree = { name: "nothing", label: "Nothing", lesson: "", files: {} };

/** @param {SourceTree} tree */
function stageBefore(tree) {
  return stages[stages.indexOf(tree) - 1] ?? emptyTree;
}

/**
 * Accepts 9, 09 and day09 alike.
 * @param {SourceTree[]} trees
 * @param {string} name
 */
function findTree(trees, name) {
  const wanted = /^\d+$/.test(name) ? `day${name.padStart(2, "0")}` : name;
  return trees.find((tree) => tree.name === wanted);
}

/** The address after "#", as what comes before its first slash and what comes after. */
function readPlace() {
  let place = location.hash.slice(1);
  try {
    place = decodeURIComponent(place);
  } catch {
    // A stray % is taken as it is.
  }
  const [head, ...rest] = place.split("/");
  return { head, path: rest.join("/") };
}

/**
 * @param {string} head
 * @param {string} path
 */
function placeAddress(head, path = "") {
  return `#${head}${path && "/"}${path.split("/").map(encodeURIComponent).join("/")}`;
}

/**
 * Points a link somewhere, or hides it if there is nowhere to go.
 * @param {string} id
 * @param {string | false | undefined} address
 */
function setLink(id, address) {
  Object.assign(byId(id, HTMLAnchorElement), { href: address || "#", hidden: !address });
}

/**
 * @param {string} id
 * @param {{name: string, label: string}[]} choices
 * @param {string} chosen
 */
function setChoices(id, choices, chosen) {
  const options = choices.map(({ name, label }) => new Option(label, name, false, name === chosen));
  byId(id, HTMLSelectElement).replaceChildren(...options);
}

/** @param {string} text */
function showNotice(text) {
  byId("view", HTMLElement).replaceChildren(make("p", { class: "notice" }, text));
}

/** @param {string} path */
function folderOf(path) {
  return path.slice(0, Math.max(path.lastIndexOf("/"), 0));
}

/**
 * Fills the side list with links, under a heading for each folder.
 * @param {{path: string, href: string, isCurrent: boolean, notes: Node[]}[]} files
 */
function showFileList(files) {
  const list = byId("files", HTMLElement);
  list.replaceChildren();
  for (const [folder, inside] of Map.groupBy(files, (file) => folderOf(file.path))) {
    list.append(make("h2", {}, folder));
    for (const { path, href, isCurrent, notes } of inside) {
      const link = make("a", { href }, make("span", {}, path.slice(folder.length + 1)), ...notes);
      link.ariaCurrent = isCurrent ? "true" : null;
      list.append(link);
    }
  }
  revealCurrentLinks();
}

/**
 * Folder by folder, and a header before its .cpp file.
 * @param {string} a
 * @param {string} b
 */
function inReadingOrder(a, b) {
  const [first, second] = [a, b].map((path) => `${folderOf(path)} ${path.replace(/\.hpp$/, ".")}`);
  return first < second ? -1 : 1;
}
