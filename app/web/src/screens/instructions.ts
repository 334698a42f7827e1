// What a contest asks of a voter, in words.
import { at, total } from "../ballot/lists";
import type { Fault } from "../ballot/methods/method";
import { boundsOf } from "../ballot/methods/points";
import type { Contest } from "../election/definition";
import { say, visible } from "../view/text";
import { isRanked, type Question } from "./paper";

function hasPoints({ method }: Contest): boolean {
  return method === "points" || method === "budget";
}

function howToMark(contest: Contest): string[] {
  if (isRanked(contest)) return [say("ask.rank"), say(contest.method === "irv" ? "ask.no_ties" : "ask.ties")];
  if (!hasPoints(contest)) return [say("ask.star")];
  const { each, least, most } = boundsOf(contest);
  const blank = contest.blank && contest.min > 0 ? [say("ask.or_blank")] : [];
  const min = contest.min > 0 ? least : 0;
  const unbounded = min === 0 && most === each * contest.options.length;
  if (each === 1) {
    if (most === 1) return [say("ask.one"), ...blank];
    if (unbounded) return [say("ask.any")];
    return [say(min === most ? "ask.exactly" : min > 0 ? "ask.between" : "ask.up_to", { min, count: most }), ...blank];
  }
  const inAll = say(min === most ? "ask.points_exactly" : min > 0 ? "ask.points_between" : "ask.points_up_to", {
    min,
    count: most,
  });
  return [say("ask.points_each", { count: each }), ...(unbounded ? [] : [inAll]), ...blank];
}

export function instructionsFor(contest: Contest): string {
  const { motion, method, budget, seats } = contest;
  const sentences = howToMark(contest);
  if (method === "budget") sentences.push(say("ask.budget", { budget }));
  if (seats > 1) sentences.push(say("ask.seats", { count: seats }));
  if (motion) {
    const name = (option: number) => visible(at(contest.options, option));
    const values = { share: motion.share.join("/"), for: name(motion.for), against: name(motion.against) };
    sentences.push(say(motion.inclusive ? "ask.motion_at_least" : "ask.motion_more_than", values));
  }
  return sentences.join(" ");
}

/** How much of a limit the marks have used, where there is a limit to watch. */
export function progressOf({ contest, marks }: Question): string {
  if (!hasPoints(contest)) return "";
  const { each, least, most } = boundsOf(contest);
  if (most === 1 || (least <= 1 && most === each * marks.length)) return "";
  return say(each === 1 ? "mark.chosen" : "mark.given", { given: total(marks), most });
}

export function wordingOf(contest: Contest, { kind, bound }: Fault): string {
  if (kind === "out_of_range" || kind === "same_rank") return say(`fault.${kind}`, { bound });
  return say(boundsOf(contest).each === 1 ? `fault.${kind}` : `fault.${kind}_points`, { count: bound });
}
