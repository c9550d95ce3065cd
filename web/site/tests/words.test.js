// The page names its sentences in strings, which no compiler checks.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { inRepository, read } from "./harness.js";

const names = (/** @type {string} */ text) => [...new Set(text.match(/\bsite_(?!catalogue|words)\w+/g))].sort();

test("the site uses exactly the sentences that are written for it", () => {
  const sources = ["web/site/src", "web/site/wasm/boards", "web/site/wasm/judge"].flatMap((folder) =>
    readdirSync(inRepository(folder), { recursive: true, encoding: "utf8" })
      .filter((path) => /\.(js|html|java|rs)$/.test(path))
      .map((path) => read(`${folder}/${path}`)),
  );
  assert.deepEqual(names(sources.join("\n")), names(read("src/report/text/site.rs")));
});
