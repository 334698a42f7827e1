import type { Contest } from "../../election/definition";
import { at, total } from "../lists";
import { times } from "../relation";
import type { Method } from "./method";

/** The most for one option, and the bounds on the sum of a ballot that is not blank. */
export function boundsOf(contest: Contest): { each: number; least: number; most: number } {
  const each = Math.min(contest.mark, contest.max);
  return {
    each,
    least: Math.max(contest.min, Number(contest.blank)),
    most: Math.min(contest.max, contest.options.length * each),
  };
}

export const points: Method = {
  highestMark: (contest) => boundsOf(contest).each,

  fault(contest, marks) {
    const { least, most } = boundsOf(contest);
    const given = total(marks);
    if (given > most) return { kind: "too_many", bound: most };
    if (given < least && !(contest.blank && given === 0)) return { kind: "too_few", bound: least };
    return undefined;
  },

  describe(contest, relation) {
    const { each, least, most } = boundsOf(contest);
    const parts = contest.options.map((_, i) => {
      const mark = relation.number(each, (marks) => at(marks, i));
      return relation.counted(mark, each);
    });
    if (contest.blank) parts.push(times(most, relation.counted(relation.bit((marks) => total(marks) === 0))));
    if (least > 0 || most < contest.options.length * each) {
      parts.push(
        relation.number(most - least, (marks) => (contest.blank && total(marks) === 0 ? 0 : most - total(marks))),
      );
      relation.rule(parts, most);
    }
  },
};
