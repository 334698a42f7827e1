// A ballot's frame, from section 4 of the specification, and the challenge file of docs/formats.md.
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

import { fixed, twoTo } from "../arithmetic/integers";
import { Transcript } from "../arithmetic/transcript";
import { joined, sameBytes, sized, utf8 } from "../arithmetic/wire";
import type { VoterKey } from "../election/codes";
import type { SealedBallot } from "./prover";

const magic = utf8("CTB");
const headerBytes = 80;
const signatureBytes = 64;
export const mostBallotBytes = 16 << 20;

export function headerOf(fingerprint: string, credential: Uint8Array, style: number, sequence: bigint): Uint8Array {
  return joined([magic, fixed(2, 1), hexToBytes(fingerprint), credential, fixed(style, 4), fixed(sequence, 8)]);
}

/** With re-voting: the time in milliseconds, kept within the step that may follow the latest ballot. */
export function nextSequence(latest: bigint, now: number): bigint {
  const [lowest, highest, time] = [latest + 1n, latest + twoTo(44), BigInt(now)];
  return time < lowest ? lowest : time > highest ? highest : time;
}

function digestOf(body: Uint8Array): Uint8Array {
  return new Transcript("ballot").absorb("body", body).draw("digest", 32);
}

export function trackingCodeOf(body: Uint8Array): Uint8Array {
  return digestOf(body).slice(0, 20);
}

export function signed(body: Uint8Array, key: VoterKey): Uint8Array<ArrayBuffer> {
  return joined([body, ed25519.sign(digestOf(body), key.seed)]);
}

export function bodyOf(ballot: Uint8Array): Uint8Array {
  return ballot.subarray(0, -signatureBytes);
}

/** The fingerprint in a ballot's header, or undefined if these bytes are no ballot. */
export function fingerprintIn(ballot: Uint8Array): string | undefined {
  const framed = ballot.length >= headerBytes + signatureBytes && sameBytes(ballot.subarray(0, 3), magic);
  return framed ? bytesToHex(ballot.subarray(4, 36)) : undefined;
}

export function challengeFile({ body, opening }: SealedBallot): Uint8Array<ArrayBuffer> {
  return joined([utf8("CTCHALLENGE"), fixed(1, 1), sized(joined([body, new Uint8Array(signatureBytes)])), opening]);
}
