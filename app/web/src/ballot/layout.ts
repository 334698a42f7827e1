// Section 3 of the specification.
import { bitLength, twoTo } from "../arithmetic/integers";
import { contestIndices, type Definition } from "../election/definition";
import { at, total } from "./lists";
import { relationOf } from "./methods/catalogue";
import {
  type Bit,
  type ContestRelation,
  type Linear,
  type Marks,
  minus,
  one,
  type Product,
  sum,
  times,
  zero,
} from "./relation";

/** What a ballot of one style proves. */
export interface BallotRelation {
  readonly bits: readonly Bit[];
  /** In the order of their powers of y: each bit is 0 or 1, then the rules, then the products. */
  readonly constraints: readonly Product[];
  /** V_j. */
  readonly plaintexts: readonly Linear[];
  /** The bits, from the marks of each of the style's contests. */
  witness(marks: readonly Marks[]): bigint[];
}

interface Position {
  ciphertext: number;
  place: bigint;
}

/** Where digits with these largest values stand, in ciphertexts of so many bits. */
function pack(largest: readonly bigint[], bits: number): Position[] {
  const capacity = twoTo(bits);
  let [ciphertext, limit] = [0, 1n];
  return largest.map((T) => {
    if (limit * (T + 1n) > capacity) [ciphertext, limit] = [ciphertext + 1, 1n];
    const place = limit;
    limit *= T + 1n;
    return { ciphertext, place };
  });
}

/** B: the fewest bits that need no more ciphertexts than the widest message does. */
function messageSize(largest: readonly bigint[], widest: number): number {
  const lastCiphertext = (bits: number) => at(pack(largest, bits), largest.length - 1).ciphertext;
  const fewest = lastCiphertext(widest);
  let [low, high] = [largest.reduce((bits, T) => Math.max(bits, bitLength(T)), 1), widest];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lastCiphertext(middle) === fewest) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** w for each contest. */
function contestWeights(definition: Definition): number[] {
  const styles = definition.electorate.map(({ weight }, style) => ({
    weight,
    has: new Set(contestIndices(definition, style)),
  }));
  return definition.contests.map(
    (_, contest) => definition.reserve.weight + total(styles.map(({ weight, has }) => (has.has(contest) ? weight : 0))),
  );
}

export class Layout {
  readonly messageBits: number;
  private readonly contests: { relation: ContestRelation; positions: Position[] }[];

  constructor(
    private readonly definition: Definition,
    widestMessage: number,
  ) {
    const relations = definition.contests.map(relationOf);
    const weights = contestWeights(definition);
    const largest = relations.flatMap(({ digits }, i) =>
      digits.map(({ most }) => BigInt(most) * BigInt(at(weights, i))),
    );
    this.messageBits = messageSize(largest, widestMessage);
    const positions = pack(largest, this.messageBits);
    this.contests = relations.map((relation) => ({ relation, positions: positions.splice(0, relation.digits.length) }));
  }

  relationOf(style: number): BallotRelation {
    const contests = contestIndices(this.definition, style).map((i) => at(this.contests, i));
    const relations = contests.map(({ relation }) => relation);
    const bits = relations.flatMap((relation) => relation.bits);

    const placed = new Map<number, Linear[]>();
    for (const { relation, positions } of contests) {
      positions.forEach(({ ciphertext, place }, i) => {
        const digits = placed.get(ciphertext) ?? [];
        digits.push(times(place, at(relation.digits, i).value));
        placed.set(ciphertext, digits);
      });
    }
    return {
      bits,
      constraints: [
        ...bits.map(isBit),
        ...relations.flatMap(({ rules }) => rules.map((rule): Product => [one, rule, zero])),
        ...relations.flatMap(({ products }) => products),
      ],
      plaintexts: Array.from(placed.values(), sum),
      witness: (marks) => relations.flatMap((relation, i) => relation.bits.map((bit) => BigInt(bit(at(marks, i))))),
    };
  }
}

function isBit(bit: Bit): Product {
  const a: Linear = { constant: 0n, terms: [[bit, 1n]] };
  return [a, minus(one, a), zero];
}
