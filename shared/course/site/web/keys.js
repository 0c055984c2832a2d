// The keyboard. A key presses the element that has it as its data-key, and j and k move between
// the elements marked data-stop.
"use strict";

/** @param {1 | -1} step */
function moveToStop(step) {
  const stops = all("[data-stop]");
  const focused = stops.findIndex((stop) => stop === document.activeElement);
  const firstInView = stops.findIndex((stop) => stop.getBoundingClientRect().top >= 0);
  const below = firstInView < 0 ? stops.length : firstInView;
  const next = stops[focused >= 0 ? focused + step : below + Math.min(step, 0)];
  if (!next) return;
  if (!(next instanceof HTMLAnchorElement)) next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: next instanceof HTMLAnchorElement ? "nearest" : "start" });
}

/** @param {KeyboardEvent} event */
function isShortcut(event) {
  // Many keyboards type [ and ] with AltGr, which is reported as Ctrl and Alt together.
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  const isForBrowser = event.altKey && /^[a-z]$/.test(event.key);
  const isTyping = document.activeElement?.matches("input[type=text], select");
  return !isCommand && !isForBrowser && !isTyping && !document.querySelector("dialog[open]");
}

addEventListener("keydown", (event) => {
  if (!isShortcut(event)) return;
  const target = all("[data-key]:not([hidden])").find((each) => each.dataset.key === event.key);
  if (target) {
    event.preventDefault();
    target.click();
  } else if (event.key === "j" || event.key === "k") {
    moveToStop(event.key === "j" ? 1 : -1);
  }
});

byId("open-keys", HTMLButtonElement).onclick = () => byId("keys", HTMLDialogElement).showModal();

// Following "#main" would lose the place that a code page keeps in its address.
for (const link of all(".skip")) {
  link.onclick = (event) => {
    event.preventDefault();
    byId("main", HTMLElement).focus();
  };
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
}
