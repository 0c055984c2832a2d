import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

const secondLesson = `# Day 2: Moving <things> & more
![a sketch](sketch.svg)

You will move a ship by its velocity.

## The idea

Both $a_1 * b_2 * c$ and \`$not$\` cost $5 or $6. A Ref<T> is safe. <script>window.ran = 1</script>

$$
\\begin{pmatrix} x \\\\
- y \\end{pmatrix}
$$

| Length | Says |
|---|---|
| $|v|$ | [back](../01-first/README.md#the-idea), [code](engine/ship.cpp), [gone](nowhere.txt) |

![far away](https://example.invalid/far.png) [trap](javascript:alert(1))

\`\`\`cpp
return $x$;
\`\`\`

## What changed

| File | Added | Removed |
|---|---:|---:|
| \`engine/ship.cpp\` | 1 | 1 |

## Hints

<details><summary>Hint 1: why \`Ref<T>\` and $x^2$?</summary>

Think of **quaternions**.

</details>
`;

const files = {
  "README.md": "# Daybreak\n\nStart at [day 1](days/01-first/).\n",
  "days/01-first/README.md": "# Day 1: First\n\nYou will draw.\n\n## The idea\n\nPaths.\n",
  "days/01-first/engine/ship.cpp": "// A ship\nint speed = 1;\n",
  "days/01-first/engine/old.cpp": "int old;\n",
  "days/01-first/games/pong/game.cpp": "int paddles = 1;\n",
  "days/02-second/README.md": secondLesson,
  "days/02-second/sketch.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>',
  "days/02-second/engine/ship.cpp": "// A ship\nint speed = 2;\n",
  "days/02-second/engine/odd name.hpp": "// </script><img src=x>\n",
  "days/03-third/README.md": "# Day 3: Third\n\nYou will win.\n",
  "days/03-third/engine/ship.cpp": "// A ship\nint laterSolution = 3;\n",
  "days/03-third/games/pong/game.cpp": "int paddles = 2;\n",
  "final/engine/ship.cpp": "// A ship\nint laterSolution = 3;\n",
  "work/engine/ship.cpp": "// A ship\nint myOwnSpeed = 9;\n",
};

/** A course of three days in a temporary folder, which is removed when the process ends. */
export class SmallCourse {
  constructor() {
    this.root = fs.mkdtempSync(path.join(os.tmpdir(), "small course "));
    this.site = pathToFileURL(this.path("site/")).href;
    process.on("exit", () => fs.rmSync(this.root, { recursive: true }));
    for (const [file, text] of Object.entries(files)) this.write(file, text);
  }

  /** @param {string} file */
  path(file) {
    return path.join(this.root, file);
  }

  /**
   * @param {string} file
   * @param {string} text
   */
  write(file, text) {
    fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
    fs.writeFileSync(this.path(file), text);
  }

  /**
   * Runs a command of the site's program, with `echo` for a browser.
   * @param {string[]} words
   */
  run(...words) {
    const program = `${process.env.DAYBREAK_BUILD}/debug/shared/course/site/course-site`;
    const env = { ...process.env, DAYBREAK_ROOT: this.root, BROWSER: "echo" };
    return spawnSync(program, words, { env, cwd: this.root, encoding: "utf8" });
  }

  /**
   * Whether any file of the site has this in it.
   * @param {string} text
   */
  siteMentions(text) {
    return spawnSync("grep", ["-rqF", text, this.path("site")]).status === 0;
  }
}
