import { Background } from "./background";
import { readVoterCode } from "./election/codes";
import { type Election, electionOf, makesBallots } from "./election/lines";
import type { Link } from "./election/link";
import { type Phase, server } from "./election/server";
import { askBallotFile } from "./screens/ballot_file";
import { cast } from "./screens/casting";
import { lookUp } from "./screens/look_up";
import { fetched, notice, refusalKey } from "./screens/notice";
import { showResults } from "./screens/results";
import { askWish } from "./screens/start";
import type { Stage } from "./view/stage";
import type { Key } from "./view/text";
import { makeBallot } from "./voting";

/** One person's errand, from the link to its last screen. Whatever it learns ends with it. */
export async function visit(stage: Stage, link: Link, warning: Key | undefined): Promise<void> {
  stage.holdsCode = link.code !== undefined;
  const { election, phase } = await openedElection(stage, link);
  stage.setElection(election, link.fingerprint !== undefined);

  // The key's tables are built from here on, while the voter types.
  const background = phase === "open" && makesBallots(election) ? new Background(election) : undefined;
  stage.atEnd(() => background?.stop());
  const linked = background && link.code !== undefined ? readVoterCode(link.code) : undefined;
  if (background && link.code !== undefined && !linked) warning = "start.damaged_link";
  stage.holdsCode = linked !== undefined;

  const wish = linked ?? (await askWish(stage, election, phase, warning));
  if (wish === "look_up") return lookUp(stage, election);
  if (wish === "results") return showResults(stage);
  stage.holdsCode = wish !== "file";
  const ballot =
    wish === "file"
      ? await askBallotFile(stage, election)
      : background && (await makeBallot(stage, election, background, wish));
  background?.stop();
  // No screen from here on shows marks or can make another ballot, and a tracking code must stay until it is noted.
  stage.holdsCode = false;
  if (ballot) await cast(stage, election, ballot);
}

/** Waits until voting has opened, and the server's lines are those that the link names. */
async function openedElection(stage: Stage, link: Link): Promise<{ election: Election; phase: Phase }> {
  for (;;) {
    const answer = await fetched(stage, server.election);
    if (answer.kind === "refused") {
      await notice(stage, "failure.title", "bad", refusalKey(answer.reason), "action.try_again");
    } else if (answer.value.lines === null) {
      await notice(stage, "early.title", "note", "refusal.not_open", "action.try_again");
    } else {
      const election = electionOf(answer.value.lines, link.fingerprint);
      if (election) return { election, phase: answer.value.phase };
      await notice(stage, "mismatch.title", "bad", "mismatch.text", "action.try_again");
    }
  }
}
