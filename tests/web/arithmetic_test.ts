import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

import { commit, generator } from "../../app/web/src/arithmetic/curve";
import { euclid } from "../../app/web/src/arithmetic/euclid";
import { power } from "../../app/web/src/arithmetic/group";
import { abs, bitLength, integerOf, squareRoot } from "../../app/web/src/arithmetic/integers";
import { Transcript } from "../../app/web/src/arithmetic/transcript";
import { joined, utf8 } from "../../app/web/src/arithmetic/wire";
import { range } from "../../app/web/src/ballot/lists";
import { ClGroup, clHsm, clKey, clParameters, sizesOf } from "../../app/web/src/schemes/cl_hsm";
import { ClassGroup, type Form } from "../../app/web/src/schemes/class_group";
import { FormEncoding } from "../../app/web/src/schemes/form_encoding";
import { noiseRoot, paillierKey } from "../../app/web/src/schemes/paillier";
import { testsFolder } from "./support/places";
import { seeded } from "./support/random";

type Triple = [string, string, string];

function vectors<Vector>(name: string): Vector[] {
  const lines = readFileSync(join(testsFolder, "vectors", name), "utf8")
    .trim()
    .split("\n");
  assert(lines.length > 1);
  return lines.map((line) => JSON.parse(line) as Vector);
}

const formOf = ([a, b, c]: Triple): Form => ({ a: BigInt(a), b: BigInt(b), c: BigInt(c) });
const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

test("the transcript and the curve give the specification's vectors", () => {
  const transcript = new Transcript("example").absorb("text", utf8("abc")).absorbInteger("number", 258);
  assert.equal(bytesToHex(transcript.draw("first", 8)), "347e4d5a0b3d3f6e");
  assert.equal(transcript.drawBits("second", 12), 2294n);
  assert.equal(transcript.drawBelow("third", 1000n), 650n);
  assert.equal(generator(0).toHex(), "4c95b6310b9d5a1aa262fcd3fa2e8ec4070260c4b2dfc86058a7d03b0b071c6f");
  const commitment = commit([generator(1), generator(2)], [2n, 3n], 5n);
  assert.equal(bytesToHex(commitment), "eeb5b8b9bc9a33ce712a35cb51b1a318188920c811f387df46ad1c49457a6442");
});

test("Lehmer's steps end just where Euclid's do", () => {
  const random = seeded("euclid");
  let fibonacci: [bigint, bigint] = [2n, 1n];
  for (let i = 0; i < 1500; i++) {
    fibonacci = [fibonacci[0] + fibonacci[1], fibonacci[0]];
    const a = random.bits(1 + random.below(1200)) + 2n;
    const ones = (1n << BigInt(2 + random.below(300))) - 1n;
    const cases: [bigint, bigint][] = [
      [a, random.bits(1 + random.below(1300)) % a],
      [a, a - 1n],
      [ones, ones >> 1n],
      [ones * a, ones * (a >> 1n)],
      fibonacci,
    ];
    for (const [x, y] of cases) {
      const stop = [0n, squareRoot(x), random.bits(random.below(bitLength(x)))][i % 3] ?? 0n;
      let [r0, r1, t0, t1] = [x, y, 0n, 1n];
      while (r1 > stop) [r0, r1, t0, t1] = [r1, r0 % r1, t1, t0 - (r0 / r1) * t1];
      assert.deepEqual(euclid(x, y, stop), { r0, r1, t0, t1 });
    }
  }
});

test("forms multiply, square and raise as in the vectors", () => {
  for (const v of vectors<{ case: string; disc: string; e: string } & Record<"x" | "y" | "xy" | "xx" | "x_e", Triple>>(
    "forms.jsonl",
  )) {
    const group = new ClassGroup(BigInt(v.disc));
    const [x, y, e] = [formOf(v.x), formOf(v.y), BigInt(v.e)];
    assert.deepEqual(group.multiply(x, y), formOf(v.xy), v.case);
    assert.deepEqual(group.multiply(y, x), formOf(v.xy), v.case);
    assert.deepEqual(group.multiply(x, x), formOf(v.xx), v.case);
    assert.deepEqual(power(group, e < 0n ? group.reduce(x.a, -x.b) : x, abs(e)), formOf(v.x_e), v.case);
  }
});

test("CL encrypts as in the vectors, and the other schemes' vectors hold for its composition", () => {
  interface Vector extends Record<"scheme" | "q" | "delta" | "delta_k", string>, Record<"h" | "pk", Triple> {
    k: number;
    compact: boolean;
    cases: (Record<"m" | "r", string> & Record<"f_m" | "c1" | "c2", Triple>)[];
  }
  const spelled = ({ a, b }: Form) => utf8(`(${a}, ${b})`);
  for (const v of vectors<Vector>("cl-hsm.jsonl")) {
    const [h, pk] = [formOf(v.h), formOf(v.pk)];
    if (v.scheme === "q^k" && !v.compact) {
      const group = new ClGroup(BigInt(v.q), v.k, BigInt(v.delta_k));
      const key = clKey(group, h, pk, 0, spelled);
      for (const { m, r, f_m, c1, c2 } of v.cases) {
        // The vectors leave f^m unreduced.
        assert.deepEqual(group.easyPower(BigInt(m)), group.reduce(BigInt(f_m[0]), BigInt(f_m[1])));
        assert.deepEqual(key.encryptWith(BigInt(r))(BigInt(m)), joined([spelled(formOf(c1)), spelled(formOf(c2))]));
      }
    } else {
      const group = new ClassGroup(BigInt(v.compact ? v.delta_k : v.delta));
      for (const { r, c1 } of v.cases.slice(0, 1)) assert.deepEqual(power(group, h, BigInt(r)), formOf(c1));
    }
  }
});

test("every form of a toy group decodes from its own bytes, and nothing else decodes", () => {
  const group = new ClGroup(5n, 1, -5n * 7n);
  const encoding = new FormEncoding(group, 10);
  const forms = new Set<string>();
  for (const bytes of range(1 << 16).map((i) => Uint8Array.of(i >> 8, i))) {
    try {
      const { a, b } = encoding.decode(bytes);
      assert(!forms.has(`${a} ${b}`));
      forms.add(`${a} ${b}`);
    } catch (error) {
      if (error instanceof assert.AssertionError) throw error;
    }
  }
  // The class number of -35 is 2, and a conductor of 5 multiplies it by 5.
  assert.equal(forms.size, 10);
});

test("CL gives the specification's bytes", () => {
  for (const [k, n, h, m, expected] of [
    [1, 22, "1da5a1", 7n, "4ae6b11dc24a"],
    [2, 29, "24f91713", 100n, "250653511a980171"],
  ] as const) {
    const group = new ClGroup(13n, k, -13n * 1019n);
    const encoding = new FormEncoding(group, n);
    const base = encoding.decode(hexToBytes(h));
    const key = clKey(group, base, power(group, base, 5n), 8, (form) => encoding.encode(form));
    assert.equal(bytesToHex(key.encryptWith(8n)(m)), expected);
    assert.equal(bytesToHex(encoding.encode(group.identity)), k === 1 ? "0020e1" : "000101c1");
  }
  for (const [B, n, counters, expected] of [
    [100, 2086, "0000004a0000053c00000091", "a95184b4537f18c9f8c2077757e676eb97c3bdc2d867843a74a82698ae6c9cdb"],
    [2000, 5832, "000000350000030700000045", "b0e8adf0fa458e7d4e1656291b82fcf780184825e80c1e9e192d32f9096bbcf2"],
  ] as const) {
    const seed = new Uint8Array(32);
    const { group, h } = clParameters(sizesOf(1828, B, undefined), hexToBytes(counters), seed);
    const bytes = joined([hexToBytes(counters), new FormEncoding(group, n).encode(power(group, h, 5n))]);
    const scheme = clHsm(128, { power: undefined, shortExponents: true });
    assert.equal(sha256(scheme.loadKey(bytes, B, seed).encryptWith(11n)(7n)), expected);
    assert.throws(() => scheme.loadKey(bytes, B, seed.fill(1)), /^Error: bad/);
  }
});

test("Paillier encrypts as in the vectors and the specification", () => {
  for (const { p, q, cases } of vectors<{ p: string; q: string; cases: Record<"m" | "r" | "c", string>[] }>(
    "paillier.jsonl",
  )) {
    for (const { m, r, c } of cases) {
      assert.equal(integerOf(paillierKey(BigInt(p) * BigInt(q), BigInt(r)).encryptWith(1n)(BigInt(m))), BigInt(c));
    }
  }
  const n = 4295622677n;
  assert.equal(
    bytesToHex(paillierKey(n, noiseRoot(n, new Uint8Array(32))).encryptWith(12345n)(42n)),
    "00f7b0c09d6405a70a",
  );
});
