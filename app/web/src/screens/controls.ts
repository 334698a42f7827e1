// The form controls of one contest. Each writes its mark straight to the question.
import { at, range } from "../ballot/lists";
import { faultOf, highestMark } from "../ballot/methods/catalogue";
import { type Child, element, freshId } from "../view/dom";
import { described, named } from "../view/parts";
import { say, showNumber } from "../view/text";
import { isRanked, type Question } from "./paper";

/** Up to this mark an option has a row of buttons, which at 360 pixels are still wide enough for a finger. */
const longestScale = 5;

export function controlsOf(question: Question): HTMLElement[] {
  const { contest, order } = question;
  const highest = highestMark(contest);
  if (isRanked(contest)) return order.map((option) => rankList(question, option));
  if (highest > longestScale) return order.map((option) => numberField(question, option, highest));
  if (highest > 1) return order.map((option) => scale(question, option, highest));
  return contest.max === 1 ? radioButtons(question) : order.map((option) => checkBox(question, option));
}

function caption({ contest }: Question, option: number): HTMLElement {
  const cost = contest.costs[option];
  return element(
    "span",
    { className: "caption" },
    named(at(contest.options, option)),
    cost !== undefined && described(say("mark.cost", { cost })),
    described(contest.descriptions[option]),
  );
}

function row(...children: Child[]): HTMLElement {
  return element("label", { className: "option" }, ...children);
}

function checkBox(question: Question, option: number): HTMLElement {
  const input = element("input", { type: "checkbox", checked: question.marks[option] === 1 });
  input.oninput = () => (question.marks[option] = Number(input.checked));
  return row(input, caption(question, option));
}

/** A radio button cannot be unset, so a contest that may stay blank has one for that. */
function radioButtons(question: Question): HTMLElement[] {
  const { contest, marks, order } = question;
  const name = freshId();
  const radio = (chosen: number) => {
    const oninput = () => marks.forEach((_, option) => (marks[option] = Number(option === chosen)));
    return element("input", { type: "radio", name, checked: marks.indexOf(1) === chosen, oninput });
  };
  const rows = order.map((option) => row(radio(option), caption(question, option)));
  const mayStayBlank = !faultOf(
    contest,
    marks.map(() => 0),
  );
  return mayStayBlank ? [...rows, row(radio(-1), element("em", { className: "caption" }, say("mark.blank")))] : rows;
}

function scale(question: Question, option: number, highest: number): HTMLElement {
  const name = freshId();
  const steps = range(highest + 1).map((mark) => {
    const oninput = () => (question.marks[option] = mark);
    const input = element("input", {
      type: "radio",
      name,
      value: String(mark),
      checked: question.marks[option] === mark,
      oninput,
    });
    return element("label", {}, input, showNumber(mark));
  });
  const legend = element("legend", {}, caption(question, option));
  return element("fieldset", { className: "option scale" }, legend, element("div", {}, ...steps));
}

function numberField(question: Question, option: number, highest: number): HTMLElement {
  const mark = at(question.marks, option);
  const input = element("input", {
    type: "text",
    inputMode: "numeric",
    placeholder: "0",
    value: mark ? String(mark) : "",
  });
  input.size = String(highest).length + 1;
  input.oninput = () => (question.marks[option] = /^\s*\d*\s*$/.test(input.value) ? Number(input.value) : NaN);
  return row(caption(question, option), input);
}

function rankList(question: Question, option: number): HTMLElement {
  const ranks = range(question.marks.length + 1).map((rank) =>
    element(
      "option",
      { value: String(rank), selected: question.marks[option] === rank },
      rank ? showNumber(rank) : say("mark.unranked"),
    ),
  );
  const select = element("select", {}, ...ranks);
  select.oninput = () => (question.marks[option] = Number(select.value));
  return row(caption(question, option), select);
}
