import { faultOf } from "../ballot/methods/catalogue";
import type { Definition } from "../election/definition";
import type { Standing } from "../election/server";
import { element, freshId } from "../view/dom";
import { actions, banner, button, described, form, hint, named, paragraph } from "../view/parts";
import type { Stage } from "../view/stage";
import { say } from "../view/text";
import { controlsOf } from "./controls";
import { instructionsFor, progressOf, wordingOf } from "./instructions";
import type { Question } from "./paper";

/** Answers "review" only once every contest's marks are a vote. */
export function askMarks(
  stage: Stage,
  definition: Definition,
  standing: Standing,
  paper: Question[],
): Promise<"review" | "leave"> {
  return stage.ask((answer) => {
    const fields = paper.map(contestField);
    const review = () => {
      const [first] = fields.filter((field) => !field.insist());
      if (first) first.node.focus();
      else answer("review");
    };
    const description = described(definition.description);
    return {
      name: "marking",
      title: say("mark.title"),
      body: [
        description && paragraph(description),
        standing.sequence !== "0" && banner("note", say("mark.revote")),
        standing.weight > 1 && hint(say("mark.weight", { weight: standing.weight })),
        form("mark.review", review, ...fields.map((field) => field.node)),
        actions(button("action.leave", () => answer("leave"))),
      ],
    };
  });
}

/** `insist` says whether the marks are a vote. Before it is called, nobody is told off for having too few. */
function contestField(question: Question): { node: HTMLElement; insist: () => boolean } {
  const { contest, marks } = question;
  const [instructionsId, faultId] = [freshId(), freshId()];
  const fault = element("p", { id: faultId, className: "fault", attributes: { role: "alert" } });
  const progress = element("p", { className: "hint", attributes: { role: "status" } });
  const description = described(contest.description);
  let insisted = false;

  const update = () => {
    const found = faultOf(contest, marks);
    const wording = found && (insisted || found.kind !== "too_few") ? wordingOf(contest, found) : "";
    if (fault.textContent !== wording) fault.textContent = wording;
    progress.textContent = found?.kind === "out_of_range" ? "" : progressOf(question);
    node.classList.toggle("faulty", wording !== "");
    return !found;
  };
  const node = element(
    "fieldset",
    {
      className: "contest",
      tabIndex: -1,
      oninput: () => void update(),
      attributes: { "aria-describedby": `${instructionsId} ${faultId}` },
    },
    element("legend", {}, element("h2", {}, named(contest.name))),
    description && paragraph(description),
    element("p", { id: instructionsId, className: "hint" }, instructionsFor(contest)),
    element("div", { className: "options" }, ...controlsOf(question)),
    progress,
    fault,
  );
  update();
  const insist = () => {
    insisted = true;
    return update();
  };
  return { node, insist };
}
