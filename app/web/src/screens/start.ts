import { readVoterCode } from "../election/codes";
import { type Election, makesBallots } from "../election/lines";
import type { Phase } from "../election/server";
import { actions, banner, button, codeForm, described, paragraph } from "../view/parts";
import type { Stage } from "../view/stage";
import { type Key, say } from "../view/text";

/** A voter's code, or something else to do. */
export type Wish = Uint8Array | "look_up" | "file" | "results";

export function askWish(stage: Stage, election: Election, phase: Phase, warning: Key | undefined): Promise<Wish> {
  const votesHere = phase === "open" && makesBallots(election);
  const words = {
    label: "start.code",
    hint: "start.code_hint",
    slip: "start.slip",
    submit: "action.continue",
  } as const;
  return stage.ask<Wish>((answer) => {
    const description = described(election.definition.description);
    return {
      name: "start",
      title: say(phase === "open" ? "start.title" : "start.closed"),
      body: [
        warning && banner("bad", say(warning)),
        description && paragraph(description),
        votesHere && codeForm(words, readVoterCode, answer),
        phase === "open" && !votesHere && banner("note", say("start.files_only")),
        phase === "closed" && paragraph(say("start.no_results_yet")),
        actions(
          phase === "finished" && button("start.results", () => answer("results"), "primary"),
          phase === "open" && button("start.file", () => answer("file"), votesHere ? "secondary" : "primary"),
          button("start.look_up", () => answer("look_up")),
        ),
      ],
    };
  });
}
