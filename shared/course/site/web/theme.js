// Light or dark: the system's choice until the reader makes their own. This runs before the page
// is painted, so that it never flashes in the other theme.
"use strict";

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The browser forbids storage, so the choice lasts only for this page.
  }
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  withStorage((storage) => storage.setItem("daybreak-theme", theme));
}

withStorage((storage) => {
  const theme = storage.getItem("daybreak-theme");
  if (theme) document.documentElement.dataset.theme = theme;
});
addEventListener("DOMContentLoaded", () => {
  byId("switch-theme", HTMLButtonElement).onclick = switchTheme;
});
