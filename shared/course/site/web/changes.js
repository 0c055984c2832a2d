// Works out what differs between two stages. A part is "engine" or "games/NAME".
"use strict";

/**
 * @typedef {object} Change
 * @property {string} path
 * @property {boolean} isOneSided whether the whole file was added or removed
 * @property {string} patch a unified diff; empty if the file is not text
 * @property {number} added lines
 * @property {number} removed lines
 */

/** @param {string} path */
function partOf(path) {
  return path.startsWith("games/") ? path.split("/", 2).join("/") : "engine";
}

/** @param {SourceTree} tree */
function partsOf(tree) {
  return Object.keys(tree.files).map(partOf);
}

/**
 * A game appears only on the days that change it, so on any other it is as it last appeared.
 * @param {SourceTree} tree
 * @param {string} part
 */
function filesAsOf(tree, part) {
  const upToHere = stages.slice(0, stages.indexOf(tree) + 1);
  const latest = upToHere.findLast((stage) => partsOf(stage).includes(part)) ?? emptyTree;
  return new Map(Object.entries(latest.files).filter(([path]) => partOf(path) === part));
}

/**
 * @param {string} path
 * @param {(number | undefined)[]} sides the file's contents before and after, where it exists
 * @param {number} context how many unchanged lines to keep around each change
 * @returns {Change}
 */
function describeChange(path, sides, context) {
  const isOneSided = sides.includes(undefined);
  const [before, after] = sides.map((side) => (side === undefined ? "" : sources.contents[side].text));
  if (before === undefined || after === undefined) {
    return { path, isOneSided, patch: "", added: 0, removed: 0 };
  }
  const patch = Diff.structuredPatch(path, path, before, after, undefined, undefined, { context });
  const signs = patch.hunks.flatMap((hunk) => hunk.lines.map((line) => line[0]));
  const added = signs.filter((sign) => sign === "+").length;
  const removed = signs.filter((sign) => sign === "-").length;
  return { path, isOneSided, patch: Diff.formatPatch(patch), added, removed };
}

/**
 * @param {SourceTree} from
 * @param {SourceTree} to
 * @param {string} part
 * @param {number} context
 */
function findChanges(from, to, part, context) {
  const before = filesAsOf(from, part);
  const after = filesAsOf(to, part);
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((path) => before.get(path) !== after.get(path))
    .sort(inReadingOrder)
    .map((path) => describeChange(path, [before.get(path), after.get(path)], context))
    .filter((change) => !change.patch || change.isOneSided || change.added + change.removed > 0);
}
