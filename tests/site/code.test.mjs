import assert from "node:assert/strict";
import { test } from "node:test";
import { phone, textsOf, visit } from "./browser.mjs";
import { SmallCourse } from "./small_course.mjs";

const course = new SmallCourse();
assert.equal(course.run("site").status, 0);
const removed = ".d2h-del .d2h-code-line-ctn";
const added = ".d2h-ins .d2h-code-line-ctn";

test("a source file is highlighted, with the line in its address marked", () =>
  visit(course.site, "source.html#day02/engine/ship.cpp:2", async (page) => {
    assert.deepEqual(await textsOf(page, ".listing .hljs-type"), ["int"]);
    assert.deepEqual(await textsOf(page, ".numbers [aria-current]"), ["2"]);
    await page.keyboard.press("[");
    await page.waitForSelector("code:has-text('speed = 1')");
  }));

test("source stays text, whatever its name or contents", () =>
  visit(course.site, "source.html#2", async (page) => {
    await page.click("#files >> text=odd name.hpp");
    await page.reload();
    assert.deepEqual(await textsOf(page, ".listing code"), ["// </script><img src=x>"]);
  }));

test("a diff shows added, removed and changed files, highlighted and side by side", () =>
  visit(course.site, "compare.html#day01..day02", async (page) => {
    assert.deepEqual(await textsOf(page, removed), ["int old;", "int speed = 1;"]);
    assert.deepEqual(await textsOf(page, added), ["// </script><img src=x>", "int speed = 2;"]);
    assert.deepEqual(await textsOf(page, `${added} .hljs-type`), ["int"]);
    const left = await page.locator(removed).last().boundingBox();
    const right = await page.locator(added).last().boundingBox();
    assert.ok(left && right && left.y === right.y && left.x + left.width <= right.x);
  }));

test("on a phone the old line is above the new", () =>
  visit(
    course.site,
    "compare.html#day02..day03",
    async (page) => {
      const upper = await page.locator(removed).last().boundingBox();
      const lower = await page.locator(added).last().boundingBox();
      assert.ok(upper && lower && upper.x === lower.x && upper.y < lower.y);
    },
    phone,
  ));

test("any two days can be chosen, and the copied link shows the same diff", () =>
  visit(
    course.site,
    "compare.html",
    async (page) => {
      await page.selectOption("#from", "final");
      await page.waitForURL(/final\.\.day02$/);
      await page.selectOption("#to", "day01");
      await page.waitForSelector(`${added}:has-text('speed = 1')`);
      await page.click("#share");
      await page.waitForSelector("text=Copied");
      const link = await page.evaluate(() => navigator.clipboard.readText());
      await page.goto(`${course.site}index.html`);
      await page.goto(link);
      assert.deepEqual(await textsOf(page, removed), ["int laterSolution = 3;"]);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("a game is compared with its last appearance", () =>
  visit(course.site, "compare.html#2..3/games/pong", async (page) => {
    assert.deepEqual(await textsOf(page, removed), ["int paddles = 1;"]);
    assert.deepEqual(await textsOf(page, added), ["int paddles = 2;"]);
  }));

test("a link to what the site lacks says so", () =>
  visit(course.site, "compare.html#day01..<b>9%", async (page) => {
    assert.match(await page.innerText(".notice"), /is not in this edition/);
    await page.goto(`${course.site}source.html#day01/engine/absent.cpp`);
    assert.match(await page.innerText(".notice"), /no “engine\/absent.cpp” in Day 1/);
  }));

test("diff --html opens the same view, with the learner's own code", async () => {
  const [address, opened] = course.run("compare", "2", "work").stdout.trim().split("\n");
  assert.match(address, /compare\.html#day02\.\.work$/);
  await visit(new URL(".", address).href, opened.slice(opened.lastIndexOf("/") + 1), async (page) => {
    await page.waitForURL(address);
    assert.deepEqual(await textsOf(page, added), ["int myOwnSpeed = 9;"]);
  });
});
