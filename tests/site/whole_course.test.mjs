// The real course's site, which run.sh has written.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { assertFitsScreen, phone, visit } from "./browser.mjs";

const site = new URL("../site/", import.meta.url).href;
const pages = fs
  .readFileSync(new URL(".daybreak-site", site), "utf8")
  .split("\n")
  .filter((file) => file.endsWith(".html"));
const lessons = pages.filter((file) => file.startsWith("days/"));

/** @param {import("./browser.mjs").Page} page */
async function brokenLinks(page) {
  const links = await page.evaluate(() => [...document.links].map((link) => link.href));
  return links.filter((link) => {
    if (!link.startsWith("file:")) return false;
    const file = fileURLToPath(link);
    const id = decodeURIComponent(new URL(link).hash.slice(1));
    const hasPlace = !id || /(source|compare)\.html$/.test(file);
    return !fs.existsSync(file) || !(hasPlace || fs.readFileSync(file, "utf8").includes(`id="${id}"`));
  });
}

test("every page loads, typesets its maths, has working links and fits a phone", () =>
  visit(
    site,
    "index.html",
    async (page) => {
      assert.ok(lessons.length > 0);
      assert.equal(await page.locator(".card").count(), lessons.length);
      for (const address of pages) {
        await page.goto(site + address);
        assert.deepEqual(await page.locator(".katex-error").allTextContents(), [], address);
        assert.deepEqual(await brokenLinks(page), [], address);
        await assertFitsScreen(page);
      }
    },
    phone,
  ));

test("each lesson's diff has the files of its What changed table", () =>
  visit(site, "index.html", async (page) => {
    for (const address of lessons) {
      await page.goto(site + address);
      const listed = await page.locator("article td a[href*='compare.html']").allTextContents();
      await page.click(".buttons [data-key=d]");
      await page.waitForSelector(".file, .notice");
      const shown = await page.locator(".file > h2 > a").allTextContents();
      assert.deepEqual(shown.sort(), listed.sort(), address);
    }
  }));

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`each kind of page passes axe's WCAG A and AA rules in ${colorScheme}`, () =>
    visit(
      site,
      "index.html",
      async (page) => {
        for (const address of ["index.html", lessons.at(-1), "source.html#3", "compare.html#4..5"]) {
          await page.goto(site + address);
          await page.evaluate(axe.source);
          /** @type {import("axe-core").AxeResults} */
          const results = await page.evaluate("axe.run({runOnly: ['wcag2a', 'wcag2aa'], preload: false})");
          const faults = results.violations.map((fault) => `${fault.id}: ${fault.nodes[0].html}`);
          assert.deepEqual(faults, [], address);
        }
      },
      { colorScheme },
    ));
}
