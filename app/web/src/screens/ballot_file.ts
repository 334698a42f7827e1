import { fingerprintIn, mostBallotBytes } from "../ballot/bytes";
import type { Election } from "../election/lines";
import { element, freshId } from "../view/dom";
import { actions, button, form, paragraph } from "../view/parts";
import type { Stage } from "../view/stage";
import { type Key, say } from "../view/text";

async function read(file: File | undefined, election: Election): Promise<Uint8Array<ArrayBuffer> | Key> {
  if (!file) return "file.none";
  if (file.size > mostBallotBytes) return "file.no_ballot";
  const ballot = new Uint8Array(await file.arrayBuffer());
  const fingerprint = fingerprintIn(ballot);
  if (fingerprint === undefined) return "file.no_ballot";
  return fingerprint === election.fingerprint ? ballot : "refusal.other_election";
}

/** Nothing but a ballot of this election leaves the device: a challenge file picked by mistake would show a vote. */
export function askBallotFile(stage: Stage, election: Election): Promise<Uint8Array<ArrayBuffer> | undefined> {
  return stage.ask((answer) => {
    const input = element("input", { id: freshId(), type: "file" });
    const fault = element("p", { className: "fault", attributes: { role: "alert" } });
    const submit = async () => {
      const ballot = await read(input.files?.[0], election).catch((): Key => "file.unreadable");
      if (typeof ballot === "string") fault.textContent = say(ballot);
      else answer(ballot);
    };
    const label = element("label", { htmlFor: input.id, className: "field" }, say("file.label"));
    return {
      name: "file",
      title: say("start.file"),
      body: [
        paragraph(say("file.text")),
        form("review.cast", () => void submit(), label, input, fault),
        actions(button("action.back", () => answer(undefined))),
      ],
    };
  });
}
