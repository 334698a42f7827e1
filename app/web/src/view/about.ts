import { grouped } from "../election/codes";
import type { Election } from "../election/lines";
import { server } from "../election/server";
import { type Child, element } from "./dom";
import { described, disclosure, hint, paragraph } from "./parts";
import { type Key, say, showTime } from "./text";

function fact(label: Key, ...value: Child[]): HTMLElement {
  return element("div", {}, element("dt", {}, say(label)), element("dd", {}, ...value));
}

function hash(hex: string): HTMLElement {
  return element("code", { translate: false }, grouped(hex, " "));
}

/** What a voter can compare with what was published, and what the page must be trusted with. */
export function about(
  { fingerprint, keyHash, definition: { closes, contact } }: Election,
  fingerprintInLink: boolean,
): HTMLElement {
  const facts = element(
    "dl",
    {},
    typeof closes === "number" && fact("about.closes", showTime(closes)),
    !!contact && fact("about.contact", described(contact)),
    fact("about.fingerprint", hash(fingerprint), hint(say(fingerprintInLink ? "about.matches" : "about.compare"))),
    fact("about.key", hash(keyHash), hint(say("about.key_hint"))),
  );
  const record = element("a", { href: server.recordUrl, download: "record.jsonl" }, say("about.record"));
  return disclosure("about.title", facts, paragraph(say("about.trust")), paragraph(record));
}
