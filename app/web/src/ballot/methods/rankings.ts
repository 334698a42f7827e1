import { at, pairs, range, triples } from "../lists";
import { type ContestRelation, type Linear, type Marks, minus, one, sum, times, zero } from "../relation";
import type { Method } from "./method";

type Pairwise = (i: number, j: number) => Linear;

/** Rank 1 is first, and the unranked tie for last. */
function above(marks: Marks, i: number, j: number): boolean {
  return (at(marks, i) || Infinity) < (at(marks, j) || Infinity);
}

/** Adds each a_ij, and the products that make them a ranking with ties. */
function addPairs(K: number, relation: ContestRelation): Pairwise {
  const bits = range(K).map((i) =>
    range(K).map((j) => (i === j ? zero : relation.counted(relation.bit((marks) => above(marks, i, j))))),
  );
  const a: Pairwise = (i, j) => at(at(bits, i), j);
  for (const [i, j] of pairs(K)) {
    if (i < j) relation.products.push([a(i, j), a(j, i), zero]);
  }
  for (const [i, j, k] of triples(K)) {
    const x = minus(sum([a(i, j), a(j, k)]), a(i, k));
    relation.products.push([x, minus(one, x), zero]);
  }
  return a;
}

/** Adds each t_Si, and the products that tie only the last. A set is a mask of its members. */
function addFirstChoices(K: number, a: Pairwise, relation: ContestRelation): void {
  for (const [i, j, k] of triples(K)) relation.products.push([minus(one, a(i, j), a(j, i)), a(i, k), zero]);
  const t: Linear[][] = [];
  for (const set of range(1 << K)) {
    const members = range(K).filter((i) => (set >> i) & 1);
    const firsts: Linear[] = [];
    t.push(firsts);
    for (const i of members.length > 1 ? members : []) {
      const others = members.filter((other) => other !== i);
      const j = Math.max(...others);
      if (others.length === 1) {
        firsts[i] = a(i, j);
      } else {
        firsts[i] = relation.counted(relation.bit((marks) => others.every((other) => above(marks, i, other))));
        relation.products.push([at(at(t, set - (1 << j)), i), a(i, j), at(firsts, i)]);
      }
    }
  }
}

/** Adds b, which is 1 just when no option differs in rank from option 0. */
function addBlank(K: number, a: Pairwise, relation: ContestRelation): void {
  const differing = (marks: Marks) => marks.filter((rank) => rank !== marks[0]).length;
  const b = relation.counted(relation.bit((marks) => differing(marks) === 0));
  const slack = relation.number(K - 2, (marks) => (differing(marks) === 0 ? 0 : K - 1 - differing(marks)));
  relation.rule([...range(K).flatMap((j) => [a(0, j), a(j, 0)]), times(K - 1, b), slack], K - 1);
}

/** Schulze and Borda. */
export const ranking: Method = {
  highestMark: (contest) => contest.options.length,
  fault: () => undefined,
  describe({ options: { length: K } }, relation) {
    addBlank(K, addPairs(K, relation), relation);
  },
};

export const instantRunoff: Method = {
  highestMark: (contest) => contest.options.length,
  fault(_contest, marks) {
    const shared = marks.find((rank, i) => rank > 0 && marks.indexOf(rank) < i);
    return shared === undefined ? undefined : { kind: "same_rank", bound: shared };
  },
  describe({ options: { length: K } }, relation) {
    const a = addPairs(K, relation);
    addFirstChoices(K, a, relation);
    addBlank(K, a, relation);
  },
};
