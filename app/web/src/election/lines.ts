import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

import { utf8 } from "../arithmetic/wire";
import schemeNames from "../schemes/names.json";
import type { Definition, Wording } from "./definition";

export interface Lines {
  election: string;
  revision: string | null;
  key: string;
  open: string;
}

/** What a fingerprint stands for. Hashes are in hex. */
export interface Election {
  fingerprint: string;
  id: string;
  /** The hash of the `key` entry, which trustees compare as their ceremony. */
  keyHash: string;
  publicKey: Uint8Array;
  /** With the revision's wording. */
  definition: Definition;
}

function hashOf(line: string): string {
  return bytesToHex(sha256(utf8(line)));
}

/** Undefined unless `open` has the expected fingerprint, if there is one, and names the other lines. */
export function electionOf(lines: Lines, expected: string | undefined): Election | undefined {
  const [fingerprint, id, keyHash] = [hashOf(lines.open), hashOf(lines.election), hashOf(lines.key)];
  if (expected !== undefined && fingerprint !== expected) return undefined;
  const open = JSON.parse(lines.open) as { type: string; election: string; revision?: string | null; key?: string };
  const revisionHash = lines.revision === null ? null : hashOf(lines.revision);
  if (open.type !== "open" || open.election !== id || (open.revision ?? null) !== revisionHash) return undefined;

  const original = JSON.parse(lines.election) as Definition;
  if (original.version > 1 && open.key !== keyHash) return undefined;
  const wording = lines.revision === null ? original : (JSON.parse(lines.revision) as Wording);
  if (structureOf(wording) !== structureOf(original)) return undefined;

  const { title, contests, styles, description, contact, closes } = wording;
  const { data } = JSON.parse(lines.key) as { data: string };
  return {
    fingerprint,
    id,
    keyHash,
    publicKey: Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
    definition: { ...original, title, contests, styles, description, contact, closes },
  };
}

/** What no revision may change. */
function structureOf({ revote, contests, styles }: Wording): string {
  return JSON.stringify([
    revote,
    contests.map(({ options, min, max, mark, blank, method }) => [options.length, min, max, mark, blank, method]),
    styles.map((style) => style.contests),
  ]);
}

/** For any other election the page takes ballot files. */
export function makesBallots({ definition }: Election): boolean {
  return definition.version === 2 && schemeNames.some((name) => name === definition.scheme.split(",")[0]);
}
