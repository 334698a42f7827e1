import { bodyOf, trackingCodeOf } from "../ballot/bytes";
import { showTrackingCode } from "../election/codes";
import type { Election } from "../election/lines";
import { goodReceipt, type Receipt } from "../election/receipt";
import { server } from "../election/server";
import { actions, banner, button, hint, paragraph, saveButton, trackingCode } from "../view/parts";
import type { Stage } from "../view/stage";
import { type Key, say } from "../view/text";
import { notice, refusalKey, showWaiting } from "./notice";

const longestPauseMs = 15_000;

/** Sends these same bytes until the box answers or the voter gives up. Only a good receipt is called "cast". */
export async function cast(
  stage: Stage,
  { definition: { box }, fingerprint }: Election,
  ballot: Uint8Array<ArrayBuffer>,
): Promise<void> {
  const code = trackingCodeOf(bodyOf(ballot));
  for (let again = true; again;) {
    showWaiting(stage, "cast.sending");
    const first = await server.cast(ballot);
    const answer = first.kind === "lost" ? await resend(stage, ballot, askToResend(stage, code, "cast.lost")) : first;
    if (typeof answer === "boolean") {
      again = answer;
      continue;
    }
    if (answer.kind === "refused") return notice(stage, "cast.refused", "bad", refusalKey(answer.reason));
    if (box === undefined && answer.value.tracking_code === showTrackingCode(code)) return showUnsigned(stage, code);
    const receipt = box === undefined ? undefined : goodReceipt(answer.value.receipt, box, fingerprint, code);
    if (receipt) return showReceipt(stage, code, receipt);
    again = await askToResend(stage, code, "cast.bad_receipt");
  }
}

/** Tries behind the screen that tells of it. Gives the box's answer or the voter's wish, whichever comes first. */
async function resend(stage: Stage, ballot: Uint8Array<ArrayBuffer>, wish: Promise<boolean>) {
  for (let tries = 0; ; tries++) {
    // Random pauses keep a room that lost its network from coming back all at once.
    const pauseMs = Math.min(longestPauseMs, 1000 * 2 ** tries) * (0.5 + Math.random() / 2);
    const early = await Promise.race([wish, pause(pauseMs)]);
    stage.requireLive();
    const next = early ?? (await Promise.race([wish, server.cast(ballot)]));
    if (typeof next === "boolean" || next.kind !== "lost") return next;
  }
}

function pause(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), ms));
}

function askToResend(stage: Stage, code: Uint8Array, why: Key): Promise<boolean> {
  return stage.ask((answer) => ({
    name: "unconfirmed",
    title: say("cast.unconfirmed"),
    body: [
      banner("bad", say(why)),
      trackingCode(code),
      hint(say("cast.look_later")),
      actions(
        button("cast.again", () => answer(true), "primary"),
        button("cast.give_up", () => answer(false)),
      ),
    ],
  }));
}

export function saveReceipt(receipt: Receipt): HTMLElement {
  return saveButton("receipt.save", receipt.tracking_code + ".receipt", JSON.stringify(receipt) + "\n");
}

function showReceipt(stage: Stage, code: Uint8Array, receipt: Receipt): Promise<void> {
  return stage.ask((done) => ({
    name: "receipt",
    title: say("receipt.title"),
    body: [
      banner("good", say("receipt.signed", { entry: receipt.entry })),
      trackingCode(code),
      paragraph(say("receipt.keep")),
      actions(saveReceipt(receipt), button("action.finish", done, "primary")),
    ],
  }));
}

/** Format 1 has no receipts, so there is only the server's word. */
function showUnsigned(stage: Stage, code: Uint8Array): Promise<void> {
  return stage.ask((done) => ({
    name: "unsigned",
    title: say("receipt.sent"),
    body: [banner("note", say("receipt.none")), trackingCode(code), actions(button("action.finish", done, "primary"))],
  }));
}
