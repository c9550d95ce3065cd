import assert from "node:assert/strict";
import { test } from "node:test";
import { licenceFiles } from "../tools/licences.js";
import { inRepository, read } from "./harness.js";

test("the built site has the texts that its packages nest or omit", () => {
  const built = read("web/site/dist/licences.txt");
  for (const words of [
    "PYTHON SOFTWARE FOUNDATION LICENSE",
    "Mozilla Public License Version 2.0",
    "Emscripten is available under 2 licenses",
    "LLVM Exceptions to the Apache 2.0 License",
    "Copyright (C) Catherine",
    "Copyright (c) 2017 Ayman Nadeem",
    "ICU 58 and later",
  ]) {
    assert.ok(built.includes(words), words);
  }
});

test("a package with no text stops the build", () => {
  assert.throws(() => licenceFiles("bare", inRepository("web/site/examples")), /licences\/bare/);
});
