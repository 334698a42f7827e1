import { randomBelow } from "../arithmetic/integers";
import { at, range } from "../ballot/lists";
import { type Contest, contestIndices, type Definition } from "../election/definition";

/** One contest on one voter's ballot paper. */
export interface Question {
  readonly contest: Contest;
  /** The options' indices, as this voter sees them. */
  readonly order: readonly number[];
  /** In the definition's order. */
  readonly marks: number[];
}

export function blankPaper(definition: Definition, style: number): Question[] {
  return contestIndices(definition, style).map((index) => {
    const contest = at(definition.contests, index);
    const listed = range(contest.options.length);
    return { contest, order: contest.shuffle ? shuffled(listed) : listed, marks: listed.map(() => 0) };
  });
}

function shuffled(items: number[]): number[] {
  const drawn: number[] = [];
  for (const item of items) drawn.splice(Number(randomBelow(BigInt(drawn.length + 1))), 0, item);
  return drawn;
}

export function isRanked({ method }: Contest): boolean {
  return method === "schulze" || method === "borda" || method === "irv";
}
