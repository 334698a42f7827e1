// Receipts, from docs/specification-2.md.
import { ed25519 } from "@noble/curves/ed25519.js";
import { bytesToNumberLE } from "@noble/curves/utils.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { hexToBytes } from "@noble/hashes/utils.js";

import { Transcript } from "../arithmetic/transcript";
import { joined, sameBytes } from "../arithmetic/wire";
import { showTrackingCode } from "./codes";

export interface Receipt {
  type: "receipt";
  version: 1;
  fingerprint: string;
  entry: number;
  hash: string;
  tracking_code: string;
  signature: string;
}

/**
 * Accepts just what libsodium's crypto_sign_verify_detached does. The library's own `verify` multiplies by the cofactor,
 * and so takes signatures that an auditor would refuse: a keeper could hand those out, and be held to nothing.
 */
export function signatureHolds(signature: Uint8Array, message: Uint8Array, key: Uint8Array): boolean {
  const { Point } = ed25519;
  const R = signature.subarray(0, 32);
  const S = bytesToNumberLE(signature.subarray(32));
  if (S >= Point.Fn.ORDER || !ed25519.utils.isValidPublicKey(key, false)) return false;
  const A = Point.fromBytes(key, false);
  const h = bytesToNumberLE(sha512(joined([R, key, message]))) % Point.Fn.ORDER;
  const expected = Point.BASE.multiplyUnsafe(S).subtract(A.multiplyUnsafe(h));
  return !A.isSmallOrder() && !expected.isSmallOrder() && sameBytes(expected.toBytes(), R);
}

export function receiptDigest(fingerprint: string, entry: number, hash: string, trackingCode: Uint8Array): Uint8Array {
  return new Transcript("receipt")
    .absorb("fingerprint", hexToBytes(fingerprint))
    .absorbInteger("entry", entry)
    .absorb("hash", hexToBytes(hash))
    .absorb("tracking code", trackingCode)
    .draw("digest", 32);
}

function isHex(value: unknown, digits: number): value is string {
  return typeof value === "string" && value.length === digits && /^[0-9a-f]*$/.test(value);
}

/** The receipt in a server's answer, if the box signed it for this election and this ballot. */
export function goodReceipt(
  sent: unknown,
  box: string,
  fingerprint: string,
  trackingCode: Uint8Array,
): Receipt | undefined {
  const { entry, hash, signature } = (sent ?? {}) as Record<string, unknown>;
  if (typeof entry !== "number" || !Number.isSafeInteger(entry) || entry < 1) return undefined;
  if (!isHex(hash, 64) || !isHex(signature, 128)) return undefined;
  // The fingerprint and the tracking code are the booth's own, whatever the answer says.
  if (!signatureHolds(hexToBytes(signature), receiptDigest(fingerprint, entry, hash, trackingCode), hexToBytes(box))) {
    return undefined;
  }
  return {
    type: "receipt",
    version: 1,
    fingerprint,
    entry,
    hash,
    tracking_code: showTrackingCode(trackingCode),
    signature,
  };
}
