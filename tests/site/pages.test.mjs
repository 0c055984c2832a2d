import assert from "node:assert/strict";
import { test } from "node:test";
import { textsOf, visit } from "./browser.mjs";
import { SmallCourse } from "./small_course.mjs";

const course = new SmallCourse();
assert.equal(course.run("site").status, 0);
const lesson = "days/02-second/index.html";

test("the gallery has a card for each lesson, which opens it", () =>
  visit(course.site, "index.html", async (page) => {
    assert.deepEqual(await textsOf(page, ".card h3"), ["First", "Moving <things> & more", "Third"]);
    assert.equal((await textsOf(page, ".card p"))[1], "You will move a ship by its velocity.");
    await page.click(".card:has-text('Moving')");
    await page.waitForURL(course.site + lesson);
  }));

test("maths is typeset as written, and code and prices are left alone", () =>
  visit(course.site, lesson, async (page) => {
    assert.deepEqual(await textsOf(page, ".katex annotation"), [
      "a_1 * b_2 * c",
      "\\begin{pmatrix} x \\\\\n- y \\end{pmatrix}",
      "|v|",
      "x^2",
    ]);
    assert.match(await page.innerText("article"), /\$not\$ cost \$5 or \$6/);
    assert.deepEqual(await textsOf(page, "pre code"), ["return $x$;"]);
    assert.deepEqual(await textsOf(page, "pre .hljs-keyword"), ["return"]);
  }));

test("a lesson's text stays text, and only the course's own pictures are shown", () =>
  visit(course.site, lesson, async (page) => {
    assert.match(await page.innerText("article"), /A Ref<T> is safe\. <script>window\.ran/);
    assert.equal(await page.locator("article img").count(), 1);
    assert.equal((await page.locator("article img").boundingBox())?.width, 40);
    assert.deepEqual(await textsOf(page, "article a"), ["back", "code", "engine/ship.cpp"]);
  }));

test("a hint starts folded, and its summary may have code in it", () =>
  visit(course.site, lesson, async (page) => {
    assert.deepEqual(await textsOf(page, "summary code"), ["Ref<T>"]);
    assert.equal(await page.isVisible("details strong"), false);
    await page.click("summary");
    assert.equal(await page.isVisible("details strong"), true);
  }));

test("links lead to other lessons, to source and to a file's diff", () =>
  visit(course.site, lesson, async (page) => {
    for (const [text, address] of [
      ["back", "days/01-first/index.html#the-idea"],
      ["code", "source.html#day02/engine/ship.cpp"],
      ["engine/ship.cpp", "compare.html#day01..day02/engine/ship.cpp"],
    ]) {
      await page.click(`article a:text-is('${text}'), article a:has(:text-is('${text}'))`);
      await page.waitForURL(course.site + address);
      await page.goBack();
    }
  }));

test("search forgives a typo, and opens a result from the keyboard", () =>
  visit(course.site, "days/01-first/index.html", async (page) => {
    await page.keyboard.press("/");
    await page.keyboard.type("zzzz");
    await page.waitForSelector("text=Nothing matches");
    await page.fill("#query", "quatermions");
    assert.deepEqual(await textsOf(page, "#results mark"), ["quaternions"]);
    await page.keyboard.press("Enter");
    await page.waitForURL(`${course.site}${lesson}#hints`);
  }));

test("keys move between sections, days, the diff and the gallery", () =>
  visit(course.site, lesson, async (page) => {
    await page.keyboard.type("jjjk");
    assert.deepEqual(await textsOf(page, ":focus"), ["What changed"]);
    for (const [key, address] of [
      ["]", "days/03-third/index.html"],
      ["d", "compare.html#day02..day03"],
      ["s", "source.html#day03"],
      ["l", "days/03-third/index.html"],
      ["[", lesson],
      ["g", "index.html"],
    ]) {
      await page.keyboard.press(key);
      await page.waitForURL(course.site + address);
    }
    await page.keyboard.press("?");
    assert.equal(await page.isVisible("#keys"), true);
  }));

test("the theme follows the system until it is chosen, and is then remembered", () =>
  visit(
    course.site,
    "index.html",
    async (page) => {
      const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(await background(), "rgb(20, 19, 31)");
      await page.keyboard.press("t");
      await page.goto(course.site + lesson);
      assert.equal(await background(), "rgb(252, 250, 246)");
    },
    { colorScheme: "dark" },
  ));
