import { readTrackingCode } from "../election/codes";
import type { Election } from "../election/lines";
import { goodReceipt } from "../election/receipt";
import { server } from "../election/server";
import { actions, banner, button, codeForm, hint, trackingCode } from "../view/parts";
import type { Stage } from "../view/stage";
import { say } from "../view/text";
import { saveReceipt } from "./casting";
import { fetched, refusalKey } from "./notice";

export async function lookUp(stage: Stage, { definition: { box }, fingerprint }: Election): Promise<void> {
  const code = await askTrackingCode(stage);
  if (!code) return;
  const answer = await fetched(stage, () => server.lookUp(code));
  const receipt =
    answer.kind === "answered" && box !== undefined
      ? goodReceipt(answer.value.receipt, box, fingerprint, code)
      : undefined;
  const verdict = () => {
    if (answer.kind === "refused") return banner("bad", say(refusalKey(answer.reason)));
    if (box !== undefined && !receipt) return banner("bad", say("find.bad_receipt"));
    if (answer.value.replaced) return banner("note", say("find.replaced"));
    return receipt
      ? banner("good", say("receipt.signed", { entry: receipt.entry }))
      : banner("note", say("receipt.none"));
  };
  return stage.ask((done) => ({
    name: "found",
    title: say("start.look_up"),
    body: [
      verdict(),
      trackingCode(code),
      hint(say("find.audit")),
      actions(receipt && saveReceipt(receipt), button("action.finish", done, "primary")),
    ],
  }));
}

function askTrackingCode(stage: Stage): Promise<Uint8Array | undefined> {
  const words = { label: "tracking.label", hint: "find.hint", slip: "find.slip", submit: "find.submit" } as const;
  return stage.ask((answer) => ({
    name: "look_up",
    title: say("start.look_up"),
    body: [codeForm(words, readTrackingCode, answer), actions(button("action.back", () => answer(undefined)))],
  }));
}
