// Finding and making elements. These are plain scripts that share one scope, because a browser
// does not load modules from file://.
"use strict";

/** The way from this page to the site's root, such as "../../". */
const siteRoot = document.documentElement.dataset.root ?? "";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * A new element. Children that are strings stay text, whatever is in them.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Colours the code in an element, if highlight.js knows the language.
 * @param {HTMLElement} element
 * @param {string} language a name, or a file name's ending
 */
function highlight(element, language) {
  if (hljs.getLanguage(language)) {
    element.innerHTML = hljs.highlight(element.textContent, { language }).value;
  }
}

/** Scrolls each side list, but not the page, to the link for what is being shown. */
function revealCurrentLinks() {
  for (const list of all(".side")) {
    const link = list.querySelector("[aria-current]");
    if (!(link instanceof HTMLElement)) continue;
    const top = link.offsetTop - list.scrollTop;
    if (top < 0 || top + link.offsetHeight > list.clientHeight) {
      list.scrollTop = link.offsetTop - list.clientHeight / 2;
    }
  }
}
