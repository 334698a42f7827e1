// The catalogues of app/translations.
import de from "../../../translations/de.json";
import en from "../../../translations/en.json";
import es from "../../../translations/es.json";
import fr from "../../../translations/fr.json";
import pl from "../../../translations/pl.json";

export type Key = keyof typeof en;
type Catalogue = Record<Key, string | Partial<Record<Intl.LDMLPluralRule, string>>>;

export const catalogues = { en, de, fr, es, pl } satisfies Record<string, Catalogue>;
export type Language = keyof typeof catalogues;

let language: Language = "en";

/** Takes the first of these tags, such as "de-CH", that there is a catalogue for. */
export function chooseLanguage(tags: readonly string[]): void {
  const offered = Object.keys(catalogues) as Language[];
  language = tags.flatMap((tag) => offered.filter((code) => code === tag.toLowerCase().split("-")[0]))[0] ?? "en";
}

export function currentLanguage(): Language {
  return language;
}

export function showNumber(number: number): string {
  return number.toLocaleString(language);
}

export function showTime(seconds: number): string {
  return new Date(1000 * seconds).toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
}

export function say(key: Key, values: Record<string, string | number> = {}): string {
  const entry = (catalogues[language] as Catalogue)[key];
  const text =
    typeof entry === "string"
      ? entry
      : (entry[new Intl.PluralRules(language).select(Number(values.count))] ?? entry.other);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? showNumber(value) : value;
  });
}

/** Spells out control characters, and those that reorder the text around them, so that one name cannot pose as another. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 256 ? "\\x" + code.toString(16).padStart(2, "0") : "\\u" + code.toString(16);
  });
}
