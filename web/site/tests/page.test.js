// The page itself: boards, the catalogue, the editor, languages and sizes.

/** @import { Page } from "puppeteer-core" */
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { BROWSERS, codeOf, openFile, openSite, paste, pressWithControl, read, save, shark, textOf } from "./harness.js";
import { compressedSize } from "./size.js";

const BOARD = read("examples/board.txt").trim();
const ADDRESS = `#board/${BOARD.replace(/\s/g, ".")}`;
const BRANCHING = "#board/14.7.8.5.2.2.13.4.7.3.10.6.9.2.15.8.5.8.3.1.11.8.16.3.4.8.1.5.12.4.6.7";
const GREEDY_LOSES = "5 6 15 2 9 8 1 1/2 1 7 8 12 1 16 6/3 4 13 3 8 5 11 4/6 5 4 2 14 4 10 5";
const LARGEST = "16.5.5.3.4.8.15.3.1.7.6.7.2.6.3.6.8.8.11.6.14.4.10.2.9.5.7.6.12.5.13.4";

const typed = (/** @type {Page} */ page) => page.$eval("textarea#board-text", (field) => field.value);
const solved = async (/** @type {string} */ board) => (await shark("solve", save("board.txt", board))).stdout.trim();

for (const browser of BROWSERS) {
  await describe(browser, async () => {
    const site = await openSite(browser);
    after(site.close);

    test("an address opens its board, with under 1 MB loaded", async () => {
      const page = await site.visit(ADDRESS);
      assert.equal(await typed(page), BOARD);
      assert.equal(await textOf(page, "#answer"), "18");
      assert.ok(await page.$("#board-viewer >>> .cell-button"));
      assert.ok(compressedSize(site.requests) < 1e6);
    });

    test("swapping and turning on the sea change the text, the answer and the address", async () => {
      const page = await site.visit(ADDRESS);
      for (const cell of [0, 1, 2, 2, 2]) await page.click(`#board-viewer >>> .cell-button[data-cell="${cell}"]`);
      const board = BOARD.replace("2 7 7 6 15 6", "7 6 2 7 15 8");
      assert.equal(await typed(page), board);
      assert.equal(await textOf(page, "#answer"), await solved(board));
      assert.equal(await page.evaluate(() => location.hash), `#board/${board.replace(/\s/g, ".")}`);
      await page.evaluate(() => history.back());
      await page.waitForFunction(() =>
        /** @type {HTMLTextAreaElement} */ (document.getElementById("board-text")).value.startsWith("7 6 2 7 15 7"),
      );
    });

    test("a double click turns a fish, whatever was turned before, and Escape deselects", async () => {
      const page = await site.visit(ADDRESS);
      const cell = (/** @type {number} */ index) => `#board-viewer >>> .cell-button[data-cell="${index}"]`;
      for (const index of [0, 1]) await page.click(cell(index), { count: 2 });
      assert.equal(await typed(page), BOARD.replace("2 7 7 6", "2 8 7 7"));
      await page.click(cell(2));
      assert.ok(await page.$("#board-viewer >>> .selected"));
      await page.keyboard.press("Escape");
      assert.equal(await page.$("#board-viewer >>> .selected"), null);
    });

    test("half a board is kept through a change of tab, and a short line is the one blamed", async () => {
      const page = await site.visit(ADDRESS);
      await page.focus("#board-text");
      await pressWithControl(page, "Home");
      await page.keyboard.press("End");
      for (let times = 0; times < 4; times++) await page.keyboard.press("Backspace");
      for (const view of ["mistakes", "board"]) {
        await page.click(`#tab-${view}`);
        await page.waitForSelector(`#view-${view}:not([hidden])`);
      }
      assert.equal(await typed(page), BOARD.replace(" 9 4", ""));
      assert.match(await textOf(page, "#board-fault"), /^line 1: this row has 6 numbers/);
    });

    test("the keys work from a link, after Random and after a comparison is closed, and leave Enter to a link", async () => {
      const page = await site.visit(`#board/${GREEDY_LOSES.replace(/\D/g, ".")}`);
      async function stepsOn() {
        const before = await textOf(page, "#board-viewer >>> .sentence");
        await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
        await page.keyboard.press("ArrowRight");
        return (await textOf(page, "#board-viewer >>> .sentence")) !== before;
      }
      assert.ok(await stepsOn());
      await page.keyboard.press("g");
      await page.click("#board-viewer >>> .hunt.worse");
      await page.keyboard.press("g");
      assert.ok(await page.$("#board-viewer >>> .viewer:focus"));
      assert.ok(await stepsOn());
      await page.click("#random");
      assert.ok(await stepsOn());
      await page.focus("#board-text");
      assert.equal(await stepsOn(), false);
      await page.focus("#tab-mistakes");
      await page.keyboard.press("Enter");
      await page.waitForSelector("#view-mistakes:not([hidden])");
    });

    test("on a phone, the numbers of rows and columns can be read", async () => {
      const page = await site.visit(ADDRESS, { width: 360, height: 700 });
      const pixels = await page.$eval("#board-viewer >>> .grid text", (text) => {
        const scale = /** @type {SVGTextElement} */ (text).getScreenCTM()?.a ?? 0;
        return scale * parseFloat(getComputedStyle(text).fontSize);
      });
      assert.ok(pixels >= 10, String(pixels));
    });

    test("a random board has the command's answer", async () => {
      const page = await site.visit(ADDRESS);
      await page.click("#random");
      assert.notEqual(await typed(page), BOARD);
      assert.equal(await textOf(page, "#answer"), await solved(await typed(page)));
    });

    test("every random board gives the shark a choice", async () => {
      const page = await site.visit(ADDRESS);
      for (let draws = 0; draws < 8; draws++) {
        await page.click("#random");
        assert.ok(await page.$("#board-viewer >>> .tree li li"));
      }
    });

    test("the keys work on from a cell that is hidden, and Enter eats in the tree", async () => {
      const page = await site.visit(BRANCHING);
      const [sentence, meals] = [".sentence", ".eaten"].map((part) => () => textOf(page, `#board-viewer >>> ${part}`));
      await page.$eval("#board-viewer >>> .cell-button", (cell) => /** @type {SVGElement} */ (cell).focus());
      await page.keyboard.press("ArrowRight");
      const first = await sentence();
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      await page.keyboard.press("ArrowRight");
      assert.notEqual(await sentence(), first);

      await page.focus("#board-viewer >>> .meal[aria-current=true]");
      await page.keyboard.press("ArrowDown");
      const before = (await meals()).split("+").length;
      await page.keyboard.press("Enter");
      assert.equal((await meals()).split("+").length, before + 1);
    });

    test("on a Korean phone, picking a fish does not move the grid", async () => {
      const page = await site.visit(ADDRESS, { language: "ko-KR", width: 360, height: 700 });
      const top = () => page.$eval("#board-viewer", (viewer) => viewer.getBoundingClientRect().top + scrollY);
      // Whether a wider button wraps depends on the fonts, so its width is held too.
      const width = () => page.$eval("#edit", (button) => button.clientWidth);
      const before = [await top(), await width()];
      await page.click(`#board-viewer >>> .cell-button[data-cell="5"]`);
      assert.deepEqual([await top(), await width()], before);
    });

    test("a laptop's window shows the play button without scrolling", async () => {
      const page = await site.visit(ADDRESS, { width: 1280, height: 800 });
      assert.ok(await page.$eval("#board-viewer >>> .play", (play) => play.getBoundingClientRect().bottom <= 800));
    });

    test("Back undoes a pasted board, and a reload keeps the line that is followed", async () => {
      const page = await site.visit(ADDRESS);
      await page.$eval(
        "textarea#board-text",
        (field, board) => {
          field.value = board;
          field.dispatchEvent(new Event("input"));
        },
        GREEDY_LOSES,
      );
      await page.click("#board-viewer >>> .compare");
      await page.click("#board-viewer >>> .hunt.worse");
      const line = () =>
        page.$$eval("#board-viewer >>> .on-line", (meals) => meals.map((meal) => meal.textContent).join());
      const followed = await line();
      await page.reload();
      await page.waitForSelector("#board-viewer >>> .on-line");
      assert.equal(await line(), followed);
      await page.evaluate(() => history.go(-3));
      await page.waitForFunction(
        (board) => /** @type {HTMLTextAreaElement} */ (document.getElementById("board-text")).value === board,
        {},
        BOARD,
      );
    });

    test("the comparison names the fish that the greedy shark takes, and a total of 133 is on one line", async () => {
      const page = await site.visit(`#board/${GREEDY_LOSES.replace(/\D/g, ".")}`, { language: "ko-KR", width: 360 });
      assert.match(await textOf(page, "#board-viewer >>> .comparison p"), /10번을 먹고 그 뒤로도/);
      const large = await site.visit(`#board/${LARGEST}`, { width: 360 });
      assert.equal(await textOf(large, "#answer"), "133");
      assert.ok(await large.$eval("#answer", (answer) => answer.getBoundingClientRect().height < 60));
      await large.keyboard.press("g");
      assert.ok(await large.$eval("#board-viewer >>> .hunt.best strong", (total) => total.clientHeight < 30));
    });

    test("a bad board gets the command's message", async () => {
      const page = await site.visit(ADDRESS);
      const path = save("bad.txt", BOARD.replace("15 6", "15 9"));
      await page.focus("#board-text");
      await pressWithControl(page, "a");
      await page.keyboard.type(BOARD.replace("15 6", "15 9"));
      const { stderr } = await shark("solve", path);
      assert.equal(
        await textOf(page, "#board-fault"),
        stderr.split("\n")[0].replace("error", "line 1").replaceAll("`", ""),
      );
    });

    test("markup in an address is only a bad board", async () => {
      const page = await site.visit("#board/<b>1</b>");
      assert.match(await textOf(page, "#board-fault"), /^line 1: /);
      assert.equal(await page.$("#board-fault b"), null);
    });

    test("the catalogue has the command's mistakes, and plays one", async () => {
      const page = await site.visit("#mistakes");
      /** @type {{ id: string, title: string }[]} */
      const mistakes = JSON.parse((await shark("mistakes", "--json")).stdout);
      const ids = await page.$$eval("#groups code", (all) => all.map((code) => code.textContent));
      assert.deepEqual(ids.sort(), mistakes.map(({ id }) => id).sort());
      await page.click(`#entry-${mistakes[0].id}`);
      await page.waitForSelector("#mistake:not([hidden])");
      assert.ok((await textOf(page, "#mistake-viewer")).includes(mistakes[0].title));
    });

    test("leaving a view stops its playback, and its tab leads back to the same step", async () => {
      const page = await site.visit("#mistakes/greedy/start");
      const hash = () => page.evaluate(() => location.hash);
      await page.click("#mistake-viewer >>> .play");
      await page.waitForFunction(() => /greedy\/\d/.test(location.hash));
      assert.ok(await page.$("#mistake-viewer >>> .playing"));
      await page.click("#tab-judge");
      await page.waitForSelector("#view-judge:not([hidden])");
      assert.equal(await page.$("#mistake-viewer >>> .playing"), null);
      assert.equal(await hash(), "#judge");
      await page.click("#tab-mistakes");
      await page.waitForSelector("#view-mistakes:not([hidden])");
      assert.match(await hash(), /^#mistakes\/greedy\/\d/);
    });

    test("typed code survives a reload and a file opened over it, by keyboard alone", async () => {
      const page = await site.visit();
      const isEditing = () => page.evaluate(() => document.activeElement?.classList.contains("cm-content"));
      for (let presses = 0; presses < 20 && !(await isEditing()); presses++) await page.keyboard.press("Tab");
      await page.keyboard.type("fish = 1");
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
      assert.equal(await isEditing(), false);
      await page.reload();
      await page.waitForSelector(".cm-line");
      assert.equal(await textOf(page, ".cm-content"), "fish = 1");

      // "# 상어" as Korean Windows saves it.
      await openFile(page, save("cp949.py", Uint8Array.of(0x23, 0x20, 0xbb, 0xf3, 0xbe, 0xee, 0x0d, 0x0a)));
      assert.equal(await codeOf(page), "# 상어\n");
      await page.focus("#bring-back");
      await page.keyboard.press("Enter");
      assert.equal(await codeOf(page), "fish = 1");

      await openFile(page, save("large.py", "#".repeat(2 ** 20 + 1)));
      assert.match(await textOf(page, "#notice"), /1 MB/);
      assert.equal(await codeOf(page), "fish = 1");
    });

    test("a file is decoded whatever its editor saved it as", async () => {
      const page = await site.visit();
      for (const [text, bytes] of /** @type {const} */ ([
        ["# 상어", Buffer.from("\ufeff# 상어", "utf16le")],
        ["# 물고기", Buffer.from("\ufeff# 물고기")],
        ["# l'été déjà passé", Buffer.from("# l'été déjà passé", "latin1")],
      ])) {
        await openFile(page, save("saved.py", bytes));
        assert.equal(await codeOf(page), text);
      }
    });

    test("a dropped file is opened, and pasted code picks its language", async () => {
      const page = await site.visit("#mistakes");
      const language = () => page.$eval("select", (select) => select.value);
      await page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["int main() {}"], "sea.c"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      });
      await page.waitForFunction(() => document.getElementById("file-name")?.textContent === "sea.c");
      assert.equal(await language(), "C");
      for (const [text, name] of [
        [read("examples/Main.java"), "Java"],
        [read("examples/solution.rs"), "Rust"],
        [read("examples/solution.cpp"), "C++"],
        [read("tests/programs/solution.js"), "JavaScript"],
        [read("examples/solution.py"), "Python"],
        ["void main() {\n    IO.println(0);\n}\n", "Java"],
        ["int main() {\n    if (1) goto end;\nend:\n    return 0;\n}\n", "C++"],
        ["while True:\n    pass\n", "Python"],
      ]) {
        await paste(page, text);
        assert.equal(await page.$("#notice:not([hidden])"), null);
        assert.equal(await language(), name);
      }
      await paste(page, "fish = 1");
      assert.match(await textOf(page, "#notice-text"), /not recognised\. If it is not Python, choose/);
    });

    test("the code is offered as a file, and the browser is asked once to keep it", async () => {
      const page = await site.visit();
      await page.evaluate(() => {
        localStorage.clear();
        navigator.storage.persist = async () => Boolean((document.title += " asked"));
        URL.createObjectURL = (blob) => (Object.assign(window, { blob }), "#judge");
        HTMLAnchorElement.prototype.click = function () {
          document.title += ` ${this.download}`;
        };
      });
      const text = "// 상어\nvoid main() {}\n";
      await paste(page, text);
      for (let times = 0; times < 2; times++) await pressWithControl(page, "Enter");
      await page.click("#save");
      assert.equal(await page.title(), "Teenage Shark asked Main.java");
      assert.equal(await page.evaluate("blob.text()"), text);
    });

    test("a Korean phone gets Korean, and no view is wider than it", async () => {
      const page = await site.visit("", { language: "ko-KR", width: 360, height: 700 });
      assert.equal(await textOf(page, "#judge"), "채점하기");
      for (const view of ["board", "mistakes", "judge"]) {
        await page.click(`#tab-${view}`);
        await page.waitForSelector(`#view-${view}:not([hidden])`);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
      }
      await page.click("#switch-language");
      assert.equal(await textOf(page, "#judge"), "Judge");
    });

    test("nothing was thrown, or asked of another place", () => assert.deepEqual(site.problems, []));
  });
}
