import type { Background } from "./background";
import { headerOf, nextSequence, signed } from "./ballot/bytes";
import { type VoterKey, voterKey } from "./election/codes";
import type { Election } from "./election/lines";
import { server, type Standing } from "./election/server";
import { askMarks } from "./screens/marking";
import { fetched, notice, refusalKey, showWaiting } from "./screens/notice";
import { blankPaper } from "./screens/paper";
import { askDecision, showChallenge } from "./screens/review";
import type { Stage } from "./view/stage";

type Ballot = Uint8Array<ArrayBuffer>;

/** From a code to a signed ballot, or to none if the code cannot vote or the voter leaves. */
export async function makeBallot(
  stage: Stage,
  election: Election,
  background: Background,
  code: Uint8Array,
): Promise<Ballot | undefined> {
  const key = voterKey(election.definition.nonce, code);
  const answer = await fetched(stage, () => server.standing(key.credential));
  const reason = answer.kind === "refused" ? answer.reason : barOn(answer.value, election);
  if (answer.kind === "answered" && reason === undefined)
    return markAndSign(stage, election, background, key, answer.value);
  await notice(stage, "start.cannot_vote", "bad", refusalKey(reason ?? ""));
  return undefined;
}

/** The reason that the box would give, so that nobody marks a ballot in vain. */
function barOn({ withdrawn, sequence }: Standing, { definition }: Election): string | undefined {
  if (withdrawn) return "withdrawn";
  return sequence !== "0" && !definition.revote ? "already_voted" : undefined;
}

async function markAndSign(
  stage: Stage,
  { definition, fingerprint }: Election,
  background: Background,
  key: VoterKey,
  standing: Standing,
): Promise<Ballot | undefined> {
  const { style } = standing;
  const paper = blankPaper(definition, style);
  for (;;) {
    background.prepare(style);
    if ((await askMarks(stage, definition, standing, paper)) === "leave") return undefined;

    const sequence = definition.revote ? nextSequence(BigInt(standing.sequence), Date.now()) : 1n;
    const header = headerOf(fingerprint, key.credential, style, sequence);
    const sealing = background.seal(
      style,
      header,
      paper.map(({ marks }) => marks),
    );
    const decision = await askDecision(stage, paper, sealing);
    if (decision === "change") continue;

    showWaiting(stage, "review.encrypting");
    const sealed = await sealing;
    if (!sealed) await notice(stage, "failure.title", "bad", "failure.encryption", "action.try_again");
    else if (decision === "challenge") await showChallenge(stage, paper, sealed);
    else return signed(sealed.body, key);
  }
}
