import assert from "node:assert/strict";
import { test } from "node:test";

import { bytesToHex } from "@noble/hashes/utils.js";

import { nextSequence } from "../../app/web/src/ballot/bytes";
import { range } from "../../app/web/src/ballot/lists";
import { readTrackingCode, readVoterCode, showTrackingCode, voterKey } from "../../app/web/src/election/codes";
import { readLink, withoutCode } from "../../app/web/src/election/link";
import { seeded } from "./support/random";

const shown = "0004-1061-050R-3GG2-8A1C-60T3-GFFK";
const code = Uint8Array.from(range(16));

test("a code is read however it is typed, and gives the specification's credential", () => {
  for (const typed of [
    shown,
    shown.toLowerCase(),
    shown.replaceAll("-", ""),
    " Ooo4–IO6l 050R\u00a03GG2-8A1C-60T3-GFFK\n",
  ]) {
    assert.deepEqual(readVoterCode(typed), code);
  }
  assert.equal(
    bytesToHex(voterKey("00".repeat(32), code).credential),
    "245b6fb68000491e035fa033f14efddd36b8e155fc4f6320d42a3ac672cc5739",
  );
});

test("one wrong, missing or extra symbol is caught", () => {
  const plain = shown.replaceAll("-", "");
  for (const i of range(plain.length)) {
    for (const symbol of ["", "00", ...Array.from("0123456789ABCDEFGHJKMNPQRSTUVWXYZé")].filter(
      (other) => other !== plain[i],
    )) {
      assert.equal(readVoterCode(plain.slice(0, i) + symbol + plain.slice(i + 1)), undefined);
    }
  }
});

test("a tracking code is read back as it is shown", () => {
  const random = seeded("tracking codes");
  for (const bytes of [new Uint8Array(20), ...range(50).map(() => random.bytes(20))]) {
    assert.match(showTrackingCode(bytes), /^(\w{4}-){7}\w{4}$/);
    assert.deepEqual(readTrackingCode(showTrackingCode(bytes)), bytes);
  }
  assert.equal(readTrackingCode(shown), undefined);
});

test("no form of link leaves its code in the address", () => {
  const fingerprint = "ab".repeat(32);
  assert.deepEqual(readLink(`#${fingerprint.toUpperCase()}%2F${shown}`), { fingerprint, code: shown });
  assert.deepEqual(readLink(`#/${shown}`), { fingerprint: undefined, code: shown });
  assert.deepEqual(readLink(""), { fingerprint: undefined, code: undefined });
  const left = [`#${fingerprint}/${shown}`, `#/${shown}`, `#${shown}`, `#${fingerprint}${shown}`].map((link) =>
    withoutCode(readLink(link)),
  );
  assert.deepEqual(left, [`#${fingerprint}`, "", "#damaged", "#damaged"]);
});

test("a sequence number follows the latest, whatever the clock says", () => {
  assert.equal(nextSequence(0n, 1.8e12), 1_800_000_000_000n);
  assert.equal(nextSequence(2n ** 60n, 1.8e12), 2n ** 60n + 1n);
  assert.equal(nextSequence(0n, -5), 1n);
  assert.equal(nextSequence(7n, 8e15), 7n + 2n ** 44n);
});
