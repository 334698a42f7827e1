// The fields of the `election` entry that a booth reads, as docs/specification-2.md names them.
import { at, range } from "../ballot/lists";

export type MethodName = "points" | "budget" | "schulze" | "borda" | "irv" | "star";

export interface Contest {
  name: string;
  options: string[];
  min: number;
  max: number;
  mark: number;
  blank: boolean;
  seats: number;
  method: MethodName;
  description: string;
  descriptions: string[];
  shuffle: boolean;
  motion: { for: number; against: number; share: [number, number]; inclusive: boolean } | null;
  budget: number;
  costs: number[];
}

/** What a revision replaces. Format 1 lacks the fields that may be undefined. */
export interface Wording {
  title: string;
  revote: boolean;
  contests: Contest[];
  styles: { name: string; contests: number[] }[];
  description?: string | undefined;
  contact?: string | undefined;
  closes?: number | null | undefined;
}

/** A booth makes ballots only in format 2, and reads `reserve` and a contest's method for nothing else. */
export interface Definition extends Wording {
  version: number;
  nonce: string;
  scheme: string;
  security: number;
  electorate: { voters: number; weight: number }[];
  reserve: { codes: number; weight: number };
  box?: string;
}

export function contestIndices({ contests, styles }: Wording, style: number): number[] {
  return styles.length === 0 && style === 0 ? range(contests.length) : at(styles, style).contests;
}
