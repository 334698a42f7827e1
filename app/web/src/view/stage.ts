import type { Election } from "../election/lines";
import { about } from "./about";
import { type Child, element, present } from "./dom";
import { hint, named } from "./parts";
import { catalogues, chooseLanguage, currentLanguage, say, visible } from "./text";

export interface View {
  /** Names the screen for styles and tests. */
  name: string;
  title: string;
  body: Child[];
}

/** Thrown into a visit that goes on after its end, to stop it. */
export class Ended extends Error {}

/** The page during one visit. A screen is a function, since a change of language draws it again. */
export class Stage {
  private election: { election: Election; fingerprintInLink: boolean } | undefined;
  private ended = false;
  private readonly cleanUps: (() => void)[] = [];
  /** Whether the visit has a voter's code, and so must not be left standing. */
  holdsCode = false;

  setElection(election: Election, fingerprintInLink: boolean): void {
    this.election = { election, fingerprintInLink };
  }

  show(screen: () => View): void {
    this.draw(screen).heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** Shows a screen until it answers. */
  ask<Answer>(screen: (answer: (value: Answer) => void) => View): Promise<Answer> {
    return new Promise((resolve) => this.show(() => screen(resolve)));
  }

  requireLive(): void {
    if (this.ended) throw new Ended();
  }

  atEnd(cleanUp: () => void): void {
    this.requireLive();
    this.cleanUps.push(cleanUp);
  }

  end(): void {
    this.ended = true;
    for (const cleanUp of this.cleanUps.splice(0)) cleanUp();
    document.body.replaceChildren();
  }

  private draw(screen: () => View): { heading: HTMLElement; languages: HTMLElement } {
    this.requireLive();
    const { name, title, body } = screen();
    const electionTitle = this.election?.election.definition.title ?? "CipherTally";
    const heading = element("h1", { tabIndex: -1 }, title);
    const languages = languageChoice(() => this.draw(screen).languages.focus());
    const footer = present([
      !isSecureContext && hint(say("page.plain_http")),
      this.election && about(this.election.election, this.election.fingerprintInLink),
    ]);
    document.documentElement.lang = currentLanguage();
    document.title = `${title} – ${visible(electionTitle)}`;
    document.body.replaceChildren(
      element("header", {}, element("p", {}, named(electionTitle)), languages),
      element("main", { id: name }, heading, ...body),
      element("footer", {}, ...footer),
    );
    return { heading, languages };
  }
}

function languageChoice(changed: () => void): HTMLElement {
  const options = Object.entries(catalogues).map(([code, { language }]) =>
    element("option", { value: code, lang: code, selected: code === currentLanguage() }, language),
  );
  const select = element("select", { attributes: { "aria-label": say("page.language") } }, ...options);
  select.onchange = () => {
    chooseLanguage([select.value]);
    changed();
  };
  return select;
}
