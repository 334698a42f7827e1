import type { Contest } from "../../election/definition";
import type { ContestRelation, Marks } from "../relation";

/** Why marks are not a vote, with the bound that they break. */
export interface Fault {
  kind: "out_of_range" | "too_few" | "too_many" | "same_rank";
  bound: number;
}

/** A voting method of docs/specification-methods.md. */
export interface Method {
  /** The largest mark of one option. */
  highestMark(contest: Contest): number;
  /** For marks that are each in range. */
  fault(contest: Contest, marks: Marks): Fault | undefined;
  describe(contest: Contest, relation: ContestRelation): void;
}
