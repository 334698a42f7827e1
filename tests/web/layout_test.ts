import assert from "node:assert/strict";
import { test } from "node:test";

import { type BallotRelation, Layout } from "../../app/web/src/ballot/layout";
import { at, range, total } from "../../app/web/src/ballot/lists";
import { faultOf, highestMark } from "../../app/web/src/ballot/methods/catalogue";
import { type Linear, linearPart } from "../../app/web/src/ballot/relation";
import type { Contest, Definition } from "../../app/web/src/election/definition";

function contest(options: number, settings: Partial<Contest>): Contest {
  const plain = {
    name: "",
    min: 0,
    max: 1,
    mark: 1,
    blank: false,
    seats: 1,
    description: "",
    shuffle: false,
    budget: 0,
  };
  return {
    ...plain,
    method: "points",
    options: range(options).map(String),
    descriptions: [],
    costs: [],
    motion: null,
    ...settings,
  };
}

function layoutOf(...contests: Contest[]): Layout {
  const voters = { electorate: [{ voters: 9, weight: 9 }], reserve: { codes: 0, weight: 0 }, styles: [] };
  const definition: Definition = {
    version: 2,
    nonce: "",
    scheme: "",
    security: 0,
    title: "",
    revote: false,
    contests,
    ...voters,
  };
  return new Layout(definition, 4096);
}

/** Evaluates forms at a value for each bit, with their constants multiplied by X. */
function evaluator({ bits }: BallotRelation, values: bigint[], X = 1n): (form: Linear) => bigint {
  const byBit = new Map(bits.map((bit, i) => [bit, at(values, i)]));
  return (form) => X * form.constant + linearPart(form, byBit);
}

test("points are laid out as in the specification", () => {
  const layout = layoutOf(contest(3, { min: 1, blank: true }), contest(2, { max: 10, mark: 10 }));
  const relation = layout.relationOf(0);
  const bits = relation.witness([
    [0, 0, 0],
    [8, 1],
  ]);
  assert.equal(layout.messageBits, 27);
  assert.equal(bits.join(""), "0001101110001000");
  assert.deepEqual(relation.plaintexts.map(evaluator(relation, bits)), [991000n]);
});

test("the methods give the specification's bits, messages and polynomials", () => {
  for (const [method, marks, spelled, message, P] of [
    ["schulze", [2, 3, 1], "100011 0 0", 110001n, 145823438n],
    ["borda", [2, 0, 1], "100011 0 0", 110001n, 145823438n],
    ["irv", [2, 3, 1], "100011 001 0 0", 100110001n, -1428474003250n],
    ["star", [3, 0, 5], "110 000 111 1010 0110 0010 0000 1100 1011", 10707067919n, -22897776325033778n],
  ] as const) {
    const relation = layoutOf(contest(3, { method })).relationOf(0);
    const bits = relation.witness([marks]);
    assert.equal(bits.join(""), spelled.replaceAll(" ", ""));
    assert.deepEqual(relation.plaintexts.map(evaluator(relation, bits)), [message]);
    const z = evaluator(
      relation,
      bits.map((_, i) => BigInt(i + 1)),
      100n,
    );
    const terms = relation.constraints.map(([A, B, C], t) => (z(A) * z(B) - 100n * z(C)) << BigInt(t + 1));
    assert.equal(
      terms.reduce((sum, term) => sum + term),
      P,
    );
  }
});

test("marks have no fault just when their bits obey the constraints", () => {
  const contests = [
    ...(["schulze", "irv", "star"] as const).flatMap((method) =>
      [2, 3, 4].map((options) => contest(options, { method })),
    ),
    ...[0, 1, 3].flatMap((min) =>
      [3, 4, 7, 40].flatMap((max) =>
        [1, 2, 6].flatMap((mark) => [false, true].map((blank) => contest(3, { min, max, mark, blank }))),
      ),
    ),
  ];
  for (const each of contests) {
    const relation = layoutOf(each).relationOf(0);
    const radix = highestMark(each) + 1;
    for (const number of range(radix ** each.options.length)) {
      const marks = each.options.map((_, i) => Math.floor(number / radix ** i) % radix);
      const a = evaluator(relation, relation.witness([marks]));
      const holds = relation.constraints.every(([A, B, C]) => a(A) * a(B) === a(C));
      // A tie for last may be spelled out in the bits, but a voter must leave it unranked.
      const tiedLast =
        each.method === "irv" && !marks.includes(0) && holds && total(marks) > 0 && new Set(marks).size < marks.length;
      assert.equal(faultOf(each, marks) === undefined, holds && !tiedLast, JSON.stringify({ each, marks }));
    }
  }
  for (const mark of [-1, 0.5, NaN, 7])
    assert.equal(faultOf(contest(1, { max: 9, mark: 6 }), [mark])?.kind, "out_of_range");
});
