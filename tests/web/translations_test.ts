import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { range } from "../../app/web/src/ballot/lists";
import { catalogues, chooseLanguage, currentLanguage, type Key, say } from "../../app/web/src/view/text";
import { testsFolder } from "./support/places";

const formsOf = (entry: string | object) => (typeof entry === "string" ? [entry] : (Object.values(entry) as string[]));
const placeholders = (text: string) => [...new Set(text.match(/\{\w*\}?/g))].sort();

test("the booth has every catalogue, and each has English's keys and values, and its own plural forms", () => {
  const files = readdirSync(join(testsFolder, "../app/translations")).filter((name) => name.endsWith(".json"));
  assert.deepEqual(
    files.sort(),
    Object.keys(catalogues)
      .map((code) => code + ".json")
      .sort(),
  );
  for (const [code, catalogue] of Object.entries(catalogues)) {
    assert.deepEqual(Object.keys(catalogue), Object.keys(catalogues.en), code);
    const categories = new Set(range(200).map((count) => new Intl.PluralRules(code).select(count)));
    for (const [key, entry] of Object.entries<string | object>(catalogue)) {
      const english = catalogues.en[key as Key];
      if (typeof english !== "string") assert.deepEqual(new Set(Object.keys(entry)), categories, `${code} ${key}`);
      for (const text of formsOf(entry)) {
        assert.notEqual(text, "");
        assert.deepEqual(placeholders(text), placeholders(formsOf(english).join()), `${code} ${key}`);
      }
    }
  }
});

test("the browser's first known language is chosen, and a count picks its form", () => {
  chooseLanguage(["sv", "PL-pl", "de"]);
  assert.deepEqual(
    [1, 3, 12, 22].map((count) => say("review.points", { count })),
    ["1 punkt", "3 punkty", "12 punktów", "22 punkty"],
  );
  chooseLanguage(["es"]);
  assert.equal(say("review.points", { count: 1e6 }), "1.000.000 puntos");
  chooseLanguage(["constructor"]);
  assert.equal(currentLanguage(), "en");
});
