// The page of a study group.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { ROOT, launch } from "./browser.mjs";
import { isInView, texts } from "./page.mjs";

const { folder, judge, visit, closePages, close } = await launch();
after(close);
afterEach(closePages);

const MARKUP = "<img src=x onerror=alert(1)>.py";
const CRASH = 'raise ValueError("</script><b>bold</b>")\n';
mkdirSync(join(folder, "study"));
copyFileSync(join(ROOT, "examples/solution.py"), join(folder, "study/가영.py"));
copyFileSync(join(ROOT, "examples/wrong/one_slip.py"), join(folder, "study/민수.py"));
for (const name of [MARKUP, "지훈.py"]) writeFileSync(join(folder, "study", name), CRASH);
writeFileSync(join(folder, "study/하나.swift"), "print(1)");
const { out } = judge(["study"]);
const cells = (page, name) => texts(page, `tr:has(a:text-is("${name}")) td`);

test("each program has its verdict, stages, time and whether it can be submitted", async () => {
  const page = await visit(out);
  assert.deepEqual(await texts(page, "tbody th"), [MARKUP, "가영.py", "민수.py", "지훈.py", "하나.swift"]);
  assert.equal(await page.textContent("#answer"), "1 of 5 accepted");
  assert.match((await cells(page, "가영.py")).join(), /^AC,✓,✓,✓,✓,✓,✓,\d+ ms,yes,/);
  assert.match((await cells(page, "민수.py")).join(), /^WA,✓,.*✗.*,\d+ ms,no,line \d+: /);
  assert.match((await cells(page, "하나.swift")).join(), /^\?,.*,,no,not judged: .*Swift/);
  assert.equal(await page.locator("img, .cause b").count(), 0);
  await page.click(".language");
  assert.equal(await page.textContent("#answer"), "5개 중 1개 통과");
});

test("a mistake that several share lists those programs alone", async () => {
  const page = await visit(out);
  assert.equal((await texts(page, ".mistake"))[0], "2ValueError: </script><b>bold</b>");
  await page.click(".mistake");
  assert.deepEqual(await texts(page, "tbody th"), [MARKUP, "지훈.py"]);
  await page.click(".mistake");
  assert.equal(await page.locator("tbody tr").count(), 5);
});

test("the agenda counts each fault of each member, names them, and shows a run that opens at it", async () => {
  mkdirSync(join(folder, "agenda"));
  const skips = readFileSync(join(ROOT, "web/site/examples/wrong.py"), "utf8");
  const programs = { "ara.py": "examples/wrong/several_faults.py", "dami.py": "examples/wrong/one_slip.py" };
  for (const [name, path] of Object.entries(programs)) copyFileSync(join(ROOT, path), join(folder, "agenda", name));
  writeFileSync(join(folder, "agenda/bora.py"), skips);
  writeFileSync(join(folder, "agenda/chan.py"), skips.replace("sea = copy.deepcopy(sea)", "pass"));
  const page = await visit(judge(["agenda"]).out);
  const first = ".agenda li:first-child";
  assert.equal(await page.textContent(`${first} .mistake`), "3Fish 16 does not move");
  assert.deepEqual(await texts(page, `${first} .who a`), ["ara.py", "bora.py", "chan.py"]);
  assert.ok((await texts(page, ".who a")).filter((name) => name === "chan.py").length > 1);
  await page.click(`${first} a:text-is("Show a run")`);
  await page.waitForSelector('#name:text-is("bora.py")');
  assert.ok(await page.isVisible(".listing"));

  await page.click(".hide-names");
  await page.focus("header a");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".agenda a:focus");
  assert.doesNotMatch(await page.innerHTML(".group"), /ara\b|bora|chan\b|dami|"#\d/);
  const numbers = await texts(page, `${first} .who a`);
  assert.deepEqual(numbers, numbers.toSorted());
});

test("a name leads to that program's run, and Back to the table", async () => {
  const page = await visit(out);
  await page.click("tbody >> text=민수.py");
  await page.waitForSelector(".story .change .added");
  assert.ok(await page.isVisible(".listing"));
  await page.goBack();
  await page.click("tbody >> text=가영.py");
  await page.waitForSelector("text=Peak memory");
  assert.equal(await page.isVisible("table"), false);
});

test("hidden names are shown nowhere, even after a reload", async () => {
  const page = await visit(out);
  const shown = async () => `${await page.title()} ${await page.innerText("body")} ${await texts(page, ".sections")}`;
  await page.click(".hide-names");
  await page.reload();
  assert.deepEqual(
    await texts(page, "tbody th"),
    [1, 2, 3, 4, 5].map((number) => `Program ${number}`),
  );
  for (const number of [1, 2, 3, 4, 5]) {
    assert.doesNotMatch(await shown(), /가영|민수|지훈|하나|onerror/);
    await page.click(`tbody a:text-is("Program ${number}")`);
    await page.waitForSelector(`#name:text-is("Program ${number}")`);
    assert.doesNotMatch(await shown(), /가영|민수|지훈|하나|onerror/);
    await page.click("text=All programs");
    await page.waitForSelector("table");
  }
});

test("names hidden inside a run stay hidden there, in a new tab, and in the order of the links", async () => {
  const page = await visit(out, { fragment: "#3" });
  const shown = (page) => page.evaluate(() => `${location.hash} ${document.body.innerText}`);
  assert.equal(await page.textContent("#name"), "민수.py");
  await page.click(".hide-names");
  const alias = await page.textContent("#name");
  assert.match(alias, /^Program \d$/);
  await page.reload();
  assert.equal(await page.textContent("#name"), alias);
  assert.doesNotMatch(`${await shown(page)} ${await texts(page, ".sections")}`, /민수|#3/);

  const elsewhere = await visit(out, { fragment: new URL(page.url()).hash });
  assert.equal(await elsewhere.textContent("#name"), alias);
  await page.evaluate(() => history.replaceState(null, "", location.pathname));
  await page.reload();
  const links = await page.$$eval("tbody a", (links) => links.map((link) => link.hash));
  assert.deepEqual(links, ["#p1", "#p2", "#p3", "#p4", "#p5"]);
  await page.click(".hide-names");
  await page.reload();
  assert.match(await shown(page), /민수/);
});

test("a hidden name is hidden in the code and in the errors of others too", async () => {
  mkdirSync(join(folder, "named"));
  writeFileSync(join(folder, "named/19236_민수.py"), 'raise ValueError("민수, with help from Jihun")\n');
  writeFileSync(join(folder, "named/jihun.py"), CRASH);
  const page = await visit(judge(["named"]).out, { fragment: "#p" });
  assert.match(await page.innerText("body"), /○○○, with help from ○○○/);
  await page.click("tr:has-text('with help') a");
  await page.waitForSelector(".sections >> text=with help");
  assert.doesNotMatch(`${await texts(page, ".sections, .listing")}`, /민수|jihun/i);
});

test("with 200 programs, the headings stay in view and the last one opens", async () => {
  const html = readFileSync(out, "utf8");
  const [member] = html.match(/<script class="member"[^\n]*"index":2,[^\n]*\n[^\n]*\n/);
  const more = Array.from({ length: 195 }, (_, extra) =>
    member.replace('"index":2', `"index":${extra + 5}`).replace("report-2", `report-${extra + 5}`),
  );
  writeFileSync(
    join(folder, "large.html"),
    html.replace("</body>", () => `${more.join("")}</body>`),
  );
  const page = await visit(join(folder, "large.html"));
  assert.match(await page.textContent(".mistake"), /^196/);
  await page.locator("tbody a").last().scrollIntoViewIfNeeded();
  assert.ok(await isInView(page, "thead th"));
  await page.click('tbody a[href="#200"]');
  await page.waitForSelector(".story .change .added");
});
