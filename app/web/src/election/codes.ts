// Voters' codes and tracking codes, from section 4 of the specification.
import { ed25519 } from "@noble/curves/ed25519.js";
import { hexToBytes } from "@noble/hashes/utils.js";

import { fixed, integerOf, twoTo } from "../arithmetic/integers";
import { Transcript } from "../arithmetic/transcript";

const symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

export interface VoterKey {
  seed: Uint8Array;
  credential: Uint8Array;
}

/** Crockford's base 32, which forgives case, spaces, dashes and the letters that look like digits. */
function numberIn(typed: string, length: number): bigint | undefined {
  const plain = typed
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const digits = Array.from(plain, (symbol) => symbols.indexOf(symbol));
  if (digits.length !== length || digits.includes(-1)) return undefined;
  return digits.reduce((number, digit) => 32n * number + BigInt(digit), 0n);
}

/** Undefined after a typing slip. */
export function readVoterCode(typed: string): Uint8Array | undefined {
  const shown = numberIn(typed, 28);
  const sound = shown !== undefined && shown % 1021n === 0n && shown % 1024n < 1021n && shown < twoTo(138);
  return sound ? fixed(shown / 1024n, 16) : undefined;
}

export function voterKey(nonce: string, code: Uint8Array): VoterKey {
  const seed = new Transcript("credential").absorb("nonce", hexToBytes(nonce)).absorb("code", code).draw("seed", 32);
  return { seed, credential: ed25519.getPublicKey(seed) };
}

export function readTrackingCode(typed: string): Uint8Array | undefined {
  const number = numberIn(typed, 32);
  return number === undefined ? undefined : fixed(number, 20);
}

export function showTrackingCode(code: Uint8Array): string {
  const digits = integerOf(code).toString(32).padStart(32, "0");
  return grouped(Array.from(digits, (digit) => symbols.charAt(parseInt(digit, 32))).join(""), "-");
}

export function grouped(text: string, separator: string): string {
  return text.replace(/.{4}(?!$)/g, "$&" + separator);
}
