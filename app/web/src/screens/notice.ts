import type { Answer } from "../election/server";
import { element } from "../view/dom";
import { actions, banner, button, type Tone } from "../view/parts";
import type { Stage } from "../view/stage";
import { catalogues, type Key, say } from "../view/text";

export function showWaiting(stage: Stage, title: Key): void {
  stage.show(() => ({
    name: "waiting",
    title: say(title),
    body: [element("progress", { attributes: { "aria-label": say(title) } })],
  }));
}

/** A screen with one thing to say, and one way on. */
export function notice(
  stage: Stage,
  title: Key,
  tone: Tone,
  text: Key,
  onward: Key = "action.start_again",
): Promise<void> {
  return stage.ask((done) => ({
    name: "notice",
    title: say(title),
    body: [banner(tone, say(text)), actions(button(onward, done, "primary"))],
  }));
}

/** The sentence for a `reason` of the server's. Its own `message` is in English, and is never shown. */
export function refusalKey(reason: string): Key {
  const key = "refusal." + reason;
  return key in catalogues.en ? (key as Key) : "refusal.other";
}

/** Asks the server until it answers or refuses, with the voter's leave for each new try. */
export async function fetched<Value>(
  stage: Stage,
  request: () => Promise<Answer<Value>>,
): Promise<Exclude<Answer<Value>, { kind: "lost" }>> {
  for (;;) {
    showWaiting(stage, "page.loading");
    const answer = await request();
    stage.requireLive();
    if (answer.kind !== "lost") return answer;
    await notice(stage, "offline.title", "bad", "offline.text", "action.try_again");
  }
}
