import { at, pairs } from "../lists";
import { type Marks, minus, times } from "../relation";
import type { Method } from "./method";

const topScore = 5;

export const star: Method = {
  highestMark: () => topScore,
  fault: () => undefined,
  describe({ options }, relation) {
    const scores = options.map((_, i) => {
      const score = relation.number(topScore, (marks) => at(marks, i));
      return relation.counted(score, topScore);
    });
    for (const [i, j] of pairs(options.length)) {
      const lead = (marks: Marks) => at(marks, i) - at(marks, j);
      const a = relation.counted(relation.bit((marks) => lead(marks) > 0));
      const slack = relation.number(topScore, (marks) => (lead(marks) > 0 ? lead(marks) - 1 : lead(marks) + topScore));
      relation.rule([minus(at(scores, j), at(scores, i)), times(topScore + 1, a), slack], topScore);
    }
  },
};
