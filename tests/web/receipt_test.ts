import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { ed25519, ED25519_TORSION_SUBGROUP } from "@noble/curves/ed25519.js";
import { bytesToNumberLE, numberToBytesLE } from "@noble/curves/utils.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

import { joined } from "../../app/web/src/arithmetic/wire";
import { goodReceipt, receiptDigest, signatureHolds } from "../../app/web/src/election/receipt";
import { python } from "./support/places";
import { seeded } from "./support/random";

type Signed = [signature: Uint8Array, message: Uint8Array, key: Uint8Array];

function libsodiumAccepts(cases: Signed[]): boolean[] {
  const script = `
import ctypes, ctypes.util, sys
sodium = ctypes.CDLL(ctypes.util.find_library("sodium"))
for line in sys.stdin:
    signature, message, key = map(bytes.fromhex, line.split())
    print(sodium.crypto_sign_verify_detached(signature, message, ctypes.c_ulonglong(len(message)), key))`;
  const input = cases.map((parts) => parts.map((part) => bytesToHex(part)).join(" ")).join("\n");
  return execFileSync(python, ["-c", script], { input, encoding: "utf8" })
    .trim()
    .split("\n")
    .map((status) => status === "0");
}

test("signatures hold just when libsodium says so, also with points of small order in them", () => {
  const random = seeded("signatures");
  const { BASE, Fn, Fp } = ed25519.Point;
  const torsion = ED25519_TORSION_SUBGROUP.map((hex) => ed25519.Point.fromHex(hex));
  const cases: Signed[] = [];
  const sign = (a: bigint, key: Uint8Array, r: bigint, R: Uint8Array) => {
    const message = random.bytes(32);
    const S = (r + bytesToNumberLE(sha512(joined([R, key, message]))) * a) % Fn.ORDER;
    for (const spelled of [S, S + Fn.ORDER, S ^ 1n])
      cases.push([joined([R, numberToBytesLE(spelled, 32)]), message, key]);
  };
  for (const inKey of torsion) {
    for (const inR of torsion) {
      const [a, r] = [random.bits(250), random.bits(250)];
      for (const [secret, nonce] of [
        [a, r],
        [0n, r],
        [a, 0n],
      ] as const) {
        sign(
          secret,
          BASE.multiplyUnsafe(secret).add(inKey).toBytes(),
          nonce,
          BASE.multiplyUnsafe(nonce).add(inR).toBytes(),
        );
      }
    }
  }
  // The identity in two other spellings, and bytes that are no point.
  for (const odd of [Fp.ORDER + 1n, 2n ** 255n + 1n, 2n].map((y) => numberToBytesLE(y, 32))) {
    sign(0n, odd, 5n, BASE.multiply(5n).toBytes());
    sign(5n, BASE.multiply(5n).toBytes(), 0n, odd);
  }
  const accepted = libsodiumAccepts(cases);
  assert.deepEqual(
    cases.map((signed) => signatureHolds(...signed)),
    accepted,
  );
  assert(accepted.includes(true));
  assert(cases.some((signed, i) => !accepted[i] && ed25519.verify(...signed, { zip215: false })));
});

test("a receipt is good only for its own election, ballot and entry", () => {
  const [fingerprint, hash, code] = ["00".repeat(32), "01".repeat(32), new Uint8Array(20).fill(2)];
  const digest = receiptDigest(fingerprint, 12, hash, code);
  assert.equal(bytesToHex(digest), "fde7af0c022c649357b836e7f529f6ece6ccd5265d3b46f0bd070905a9070beb");
  const seed = hexToBytes("07".repeat(32));
  const box = bytesToHex(ed25519.getPublicKey(seed));
  const sent = { entry: 12, hash, signature: bytesToHex(ed25519.sign(digest, seed)) };
  assert.equal(goodReceipt(sent, box, fingerprint, code)?.entry, 12);
  assert.equal(goodReceipt(sent, box, hash, code), undefined);
  assert.equal(goodReceipt(sent, box, fingerprint, new Uint8Array(20)), undefined);
  const changes = [
    { entry: 13 },
    { entry: "12" },
    { entry: -12 },
    { entry: 12.5 },
    { hash: fingerprint },
    { hash: "01" },
    { signature: "zz" },
  ];
  for (const bad of [null, undefined, 5, "receipt", {}, ...changes.map((change) => ({ ...sent, ...change }))]) {
    assert.equal(goodReceipt(bad, box, fingerprint, code), undefined);
  }
});
