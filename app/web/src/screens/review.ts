import { challengeFile, trackingCodeOf } from "../ballot/bytes";
import { at } from "../ballot/lists";
import { highestMark } from "../ballot/methods/catalogue";
import type { SealedBallot } from "../ballot/prover";
import { showTrackingCode } from "../election/codes";
import { element } from "../view/dom";
import { actions, banner, button, disclosure, hint, named, paragraph, saveButton, trackingCode } from "../view/parts";
import type { Stage } from "../view/stage";
import { say } from "../view/text";
import { isRanked, type Question } from "./paper";

function summaryOf({ contest, marks, order }: Question): HTMLElement {
  const marked = order.filter((option) => at(marks, option) > 0);
  if (isRanked(contest)) marked.sort((i, j) => at(marks, i) - at(marks, j));
  const amount = (mark: number) =>
    isRanked(contest) ? say("review.rank", { rank: mark }) : say("review.points", { count: mark });
  const items = marked.map((option) =>
    element(
      "li",
      {},
      named(at(contest.options, option)),
      highestMark(contest) > 1 && element("span", {}, amount(at(marks, option))),
    ),
  );
  const list = items.length > 0 ? element("ul", {}, ...items) : paragraph(element("em", {}, say("mark.blank")));
  return element("section", { className: "card summary" }, element("h2", {}, named(contest.name)), list);
}

/**
 * A challenge tests something only if the booth has shown the tracking code before it learns of the challenge. So the
 * code appears here unasked, and the offer only with it. `sealing` gives undefined if the encryption fails.
 */
export function askDecision(
  stage: Stage,
  paper: Question[],
  sealing: Promise<SealedBallot | undefined>,
): Promise<"cast" | "change" | "challenge"> {
  return stage.ask((answer) => {
    const code = element("div", { attributes: { role: "status" } }, hint(say("review.encrypting")));
    const offer = element("div", {});
    void sealing.then((sealed) => {
      if (!sealed) return code.replaceChildren(banner("bad", say("failure.encryption")));
      code.replaceChildren(trackingCode(trackingCodeOf(sealed.body)));
      const challenge = button("review.challenge", () => answer("challenge"));
      offer.append(disclosure("review.test", paragraph(say("review.test_text")), actions(challenge)));
    });
    return {
      name: "review",
      title: say("review.title"),
      body: [
        banner("note", say("review.not_cast")),
        ...paper.map(summaryOf),
        actions(
          button("review.cast", () => answer("cast"), "primary"),
          button("review.change", () => answer("change")),
        ),
        code,
        offer,
      ],
    };
  });
}

export function showChallenge(stage: Stage, paper: Question[], sealed: SealedBallot): Promise<void> {
  const code = trackingCodeOf(sealed.body);
  const name = showTrackingCode(code).slice(0, 9) + ".challenge";
  return stage.ask((done) => ({
    name: "challenge",
    title: say("challenge.title"),
    body: [
      banner("note", say("challenge.not_cast")),
      paragraph(say("challenge.text")),
      paragraph(element("code", { translate: false }, `ciphertally check-challenge record.jsonl ${name}`)),
      trackingCode(code),
      ...paper.map(summaryOf),
      hint(say("challenge.private")),
      actions(saveButton("challenge.save", name, challengeFile(sealed)), button("challenge.back", done, "primary")),
    ],
  }));
}
