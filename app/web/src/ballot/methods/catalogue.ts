import type { Contest, MethodName } from "../../election/definition";
import { ContestRelation, type Marks } from "../relation";
import type { Fault, Method } from "./method";
import { points } from "./points";
import { instantRunoff, ranking } from "./rankings";
import { star } from "./star";

const methods: Record<MethodName, Method> = {
  points,
  budget: points,
  schulze: ranking,
  borda: ranking,
  irv: instantRunoff,
  star,
};

export function highestMark(contest: Contest): number {
  return methods[contest.method].highestMark(contest);
}

export function faultOf(contest: Contest, marks: Marks): Fault | undefined {
  const highest = highestMark(contest);
  return marks.every((mark) => Number.isInteger(mark) && mark >= 0 && mark <= highest)
    ? methods[contest.method].fault(contest, marks)
    : { kind: "out_of_range", bound: highest };
}

export function relationOf(contest: Contest): ContestRelation {
  const relation = new ContestRelation();
  methods[contest.method].describe(contest, relation);
  return relation;
}
