// A lesson or a page of the manual.
"use strict";

function typesetMaths() {
  for (const formula of all(".maths")) {
    const displayMode = formula.classList.contains("displayed");
    katex.render(formula.textContent, formula, { displayMode, throwOnError: false });
  }
}

/** Makes each file in the "What changed" table a link to its diff. */
function linkChangedFiles() {
  const diff = document.querySelector(".buttons [data-key=d]")?.getAttribute("href");
  const table = document.querySelector("#what-changed ~ :is(.table, h2)");
  if (!diff || !table) return;
  for (const file of table.querySelectorAll("td:first-child > code")) {
    file.replaceWith(make("a", { href: `${diff}/${file.textContent}` }, file.cloneNode(true)));
  }
}

function markSectionInView() {
  const passed = all("article :is(h2, h3)").filter((heading) => {
    return heading.getBoundingClientRect().top < innerHeight / 4;
  });
  for (const link of all(".sections a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${passed.at(-1)?.id}` ? "true" : null;
  }
}

typesetMaths();
linkChangedFiles();
for (const code of all("pre code")) highlight(code, code.dataset.language ?? "");
for (const heading of all("article :is(h2, h3)")) heading.dataset.stop = "";
addEventListener("scroll", markSectionInView, { passive: true });
revealCurrentLinks();
