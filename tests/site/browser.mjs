import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const phone = { viewport: { width: 360, height: 720 } };

function findChromium() {
  return process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
}

/**
 * Opens a page and hands it over. Then fails if a script threw, a file did not load, or anything
 * was asked for from outside the site.
 * @param {string} site the address of the site's folder, ending in a slash
 * @param {string} address
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(site, address, use, options = {}) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options });
    /** @type {string[]} */
    const problems = [];
    page.on("pageerror", (error) => problems.push(`${page.url()}: ${error.message}`));
    page.on("console", (message) => {
      if (message.type() === "error") problems.push(`${message.location().url}: ${message.text()}`);
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(site)) problems.push(`outside request: ${request.url()}`);
    });
    await page.goto(site + address);
    await use(page);
    assert.deepEqual(problems, []);
  } finally {
    await browser.close();
  }
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export async function textsOf(page, selector) {
  await page.locator(selector).first().waitFor({ state: "attached" });
  return (await page.locator(selector).allTextContents()).map((text) => text.trim());
}

/** @param {Page} page */
export async function assertFitsScreen(page) {
  const extra = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(extra <= 0, `${page.url()} is ${extra} pixels too wide`);
}
