// The pieces that screens are made of.
import { showTrackingCode } from "../election/codes";
import { type Child, element, freshId } from "./dom";
import { type Key, say, visible } from "./text";

export function paragraph(...children: Child[]): HTMLElement {
  return element("p", {}, ...children);
}

export function hint(...children: Child[]): HTMLElement {
  return element("p", { className: "hint" }, ...children);
}

export type Tone = "note" | "good" | "bad";

export function banner(tone: Tone, text: string): HTMLElement {
  return element("p", { className: `banner ${tone}`, attributes: tone === "bad" ? { role: "alert" } : {} }, text);
}

/** A name that the election gives. */
export function named(name: string): HTMLElement {
  return element("bdi", {}, visible(name));
}

/** A description that the election gives, if it gives one. */
export function described(text: string | undefined): HTMLElement | undefined {
  if (!text) return undefined;
  const lines = text.split(/\r?\n/).map((line) => visible(line.replace(/\t/g, " ")));
  return element("span", { className: "description", dir: "auto" }, lines.join("\n"));
}

/** The second tap of a double one is ignored: it was aimed at the screen before, and could cast a ballot unread. */
export function button(label: Key, pressed: () => void, className: "primary" | "secondary" = "secondary"): HTMLElement {
  const onclick = (event: MouseEvent) => {
    if (event.detail < 2) pressed();
  };
  return element("button", { type: "button", className, onclick, name: label }, say(label));
}

export function actions(...buttons: Child[]): HTMLElement {
  return element("div", { className: "actions" }, ...buttons);
}

/** A form that ends in its primary button. The booth checks its fields, in the voter's language. */
export function form(label: Key, submit: () => void, ...children: Child[]): HTMLElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  const send = element("button", { type: "submit", className: "primary", name: label }, say(label));
  return element("form", { noValidate: true, autocomplete: "off", onsubmit }, ...children, actions(send));
}

/** A form for one code, which the browser neither remembers nor sends to a spelling service. */
export function codeForm(
  words: { label: Key; hint: Key; slip: Key; submit: Key },
  read: (typed: string) => Uint8Array | undefined,
  accept: (code: Uint8Array) => void,
): HTMLElement {
  const [id, hintId, slipId] = [freshId(), freshId(), freshId()];
  const attributes = { autocapitalize: "characters", autocorrect: "off", "aria-describedby": `${hintId} ${slipId}` };
  const input = element("input", {
    id,
    type: "text",
    className: "code",
    autocomplete: "off",
    spellcheck: false,
    attributes,
  });
  const slip = element("p", { id: slipId, className: "fault", attributes: { role: "alert" } });
  const submit = () => {
    const code = read(input.value);
    if (code) return accept(code);
    slip.textContent = say(words.slip);
    input.setAttribute("aria-invalid", "true");
    input.focus();
  };
  const label = element("label", { htmlFor: id, className: "field" }, say(words.label));
  return form(
    words.submit,
    submit,
    label,
    element("p", { id: hintId, className: "hint" }, say(words.hint)),
    input,
    slip,
  );
}

export function trackingCode(code: Uint8Array): HTMLElement {
  const shown = element("code", { className: "tracking", translate: false }, showTrackingCode(code));
  return element("p", { className: "card" }, element("span", { className: "hint" }, say("tracking.label")), shown);
}

export function saveButton(label: Key, name: string, contents: BlobPart): HTMLElement {
  return button(label, () => {
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export function disclosure(summary: Key, ...children: Child[]): HTMLElement {
  return element("details", {}, element("summary", {}, say(summary)), ...children);
}
