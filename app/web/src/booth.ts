// The page: one visit after another, with nothing carried from one to the next but the language.
import { readLink, withoutCode } from "./election/link";
import { notice } from "./screens/notice";
import { Ended, Stage } from "./view/stage";
import { chooseLanguage, type Key } from "./view/text";
import { visit } from "./visit";

/** A code and its marks are dropped after so long without a touch, as in the window's booth. */
const longestIdleMs = 10 * 60_000;

let stage = new Stage();
let fragment = "";
let lastTouch = 0;

function begin(warning?: Key): void {
  const link = readLink(location.hash);
  fragment = withoutCode(link);
  // Unlike replaceState, this also takes the link off Chromium's page of visited addresses.
  if (location.hash !== fragment) location.replace(fragment || "#");
  stage.end();
  const own = (stage = new Stage());
  lastTouch = Date.now();
  void visit(own, link, warning)
    .catch(async (error: unknown) => {
      if (error instanceof Ended || stage !== own) return;
      console.error(error);
      await notice(own, "failure.title", "bad", "failure.text");
    })
    .then(() => {
      if (stage === own) begin();
    });
}

/** Goes by the clock, since timers stand still while a phone sleeps. */
function dropIfIdle(): void {
  if (stage.holdsCode && Date.now() - lastTouch > longestIdleMs) begin("start.idle");
}

function touched(): void {
  dropIfIdle();
  lastTouch = Date.now();
}

for (const type of ["pointerdown", "keydown", "click", "input", "wheel"])
  addEventListener(type, touched, { capture: true, passive: true });
setInterval(dropIfIdle, 5000);
// Another slip was scanned into this tab.
addEventListener("hashchange", () => {
  if (location.hash !== fragment) begin();
});
// A page kept for the Back button must hold nothing of its last voter.
addEventListener("pagehide", () => stage.end());
addEventListener("pageshow", (event) => {
  if (event.persisted) begin();
});

chooseLanguage(navigator.languages);
begin();
