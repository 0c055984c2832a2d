import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { textsOf, visit } from "./browser.mjs";
import { SmallCourse } from "./small_course.mjs";

test("an edition's site has the next lesson but no later solution, even over a full site", async () => {
  const course = new SmallCourse();
  course.write("days/04-fourth/README.md", "# Day 4: Fourth\n\nThe laterSolution is near.\n");
  course.run("site");
  assert.ok(course.siteMentions("laterSolution"));
  for (const folder of ["final", "days/04-fourth", "days/03-third/engine", "days/03-third/games"]) {
    fs.rmSync(course.path(folder), { recursive: true });
  }
  assert.equal(course.run("site").status, 0);
  assert.ok(!course.siteMentions("laterSolution"));
  await visit(course.site, "days/03-third/index.html", async (page) => {
    assert.deepEqual(await textsOf(page, ".buttons"), ["This day's solution is not in this edition."]);
  });
  assert.match(course.run("compare", "2", "3").stderr, /not in this edition/);
});

test("the learner's own code is never in a site for others", () => {
  const course = new SmallCourse();
  assert.equal(course.run("site").status, 0);
  assert.ok(course.siteMentions("int speed = 2"));
  assert.ok(!course.siteMentions("myOwnSpeed"));
});

test("other people's files are never overwritten or removed", () => {
  const course = new SmallCourse();
  course.write("notes/index.html", "mine");
  assert.match(course.run("site", "notes").stderr, /has other files in it/);
  assert.equal(fs.readFileSync(course.path("notes/index.html"), "utf8"), "mine");

  course.write("site/CNAME", "mine");
  assert.equal(course.run("site").status, 0);
  assert.equal(course.run("site").status, 0);
  assert.equal(fs.readFileSync(course.path("site/CNAME"), "utf8"), "mine");
});

test("the site works when served from a folder of a host, as on GitHub Pages", async (context) => {
  const course = new SmallCourse();
  course.run("site");
  const types = new Map([[".css", "text/css"], [".html", "text/html"], [".svg", "image/svg+xml"]]);
  const server = http.createServer((request, response) => {
    const file = course.path(request.url ?? "");
    response.setHeader("Content-Type", types.get(path.extname(file)) ?? "text/javascript");
    fs.readFile(file, (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  context.after(() => server.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

  await visit(`http://127.0.0.1:${port}/site/`, "days/02-second/index.html", async (page) => {
    await page.keyboard.press("/");
    await page.fill("#query", "laterSolution");
    await page.click("#results a");
    assert.match((await textsOf(page, ".listing code"))[0], /laterSolution/);
  });
});
