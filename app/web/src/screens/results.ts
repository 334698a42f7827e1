import type { MethodName } from "../election/definition";
import { type ContestResult, server } from "../election/server";
import { element } from "../view/dom";
import { actions, banner, button, hint, named, paragraph } from "../view/parts";
import type { Stage } from "../view/stage";
import { type Key, say, showNumber } from "../view/text";
import { fetched, notice, refusalKey } from "./notice";

/** What an option's total is, where that is not simply its votes. */
const totalsOf: Partial<Record<MethodName, Key>> = {
  borda: "results.borda",
  schulze: "results.schulze",
  irv: "results.irv",
  star: "results.star",
};

function placing({ winners, tied, method, passed }: ContestResult, name: string): Key | undefined {
  if (tied.includes(name)) return "results.tied";
  if (!winners.includes(name) || typeof passed === "boolean") return undefined;
  return method === "budget" ? "results.funded" : "results.elected";
}

function contestCard(contest: ContestResult): HTMLElement {
  const { options, passed, blanks, method } = contest;
  const max = Math.max(1, ...options.map(({ total }) => total));
  const rows = [...options]
    .sort((x, y) => y.total - x.total)
    .map(({ name, total }) => {
      const badge = placing(contest, name);
      return element(
        "li",
        {},
        element("div", {}, named(name), " ", badge && element("strong", { className: "badge" }, say(badge))),
        element("span", {}, showNumber(total)),
        element("progress", { max, value: total, attributes: { "aria-hidden": "true" } }),
      );
    });
  const meaning = totalsOf[method];
  return element(
    "section",
    { className: "card summary" },
    element("h2", {}, named(contest.name)),
    typeof passed === "boolean" && paragraph(element("strong", {}, say(passed ? "results.passed" : "results.failed"))),
    meaning && hint(say(meaning)),
    element("ul", {}, ...rows),
    blanks !== null && hint(say("results.blanks", { blanks })),
  );
}

export async function showResults(stage: Stage): Promise<void> {
  const answer = await fetched(stage, server.results);
  if (answer.kind === "refused") return notice(stage, "results.title", "note", refusalKey(answer.reason));
  const { voted, eligible, quorum_met, contests } = answer.value;
  return stage.ask((done) => ({
    name: "results",
    title: say("results.title"),
    body: [
      paragraph(say("results.turnout", { voted: voted.voters, eligible: eligible.voters })),
      quorum_met === false && banner("note", say("results.no_quorum")),
      ...contests.map(contestCard),
      hint(say("results.unchecked")),
      actions(button("action.back", done)),
    ],
  }));
}
