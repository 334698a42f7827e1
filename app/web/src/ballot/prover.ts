// Section 4 of the specification, whose symbols these are, for a proof of one round.
import { commit, generator, order } from "../arithmetic/curve";
import { bytesFor, fixed, mod, randomBelow, randomBits } from "../arithmetic/integers";
import { Transcript } from "../arithmetic/transcript";
import { integer, joined } from "../arithmetic/wire";
import { maskExtraBits, type PublicKey } from "../schemes/scheme";
import type { BallotRelation } from "./layout";
import { at } from "./lists";
import { type Bit, linearPart, type Marks } from "./relation";

const rhoBits = 215;
const zBytes = 27;
const scalarBytes = 32;

export interface SealedBallot {
  /** The ballot without its signature. */
  body: Uint8Array;
  /** The bits and the random values, as a challenge file ends. */
  opening: Uint8Array;
}

/** All of a ballot that needs no marks, which is nearly all of the work. */
export interface Blinding {
  readonly rho: bigint[];
  readonly sigma: bigint;
  /** S ‖ T_1 ‖ ... ‖ T_J. */
  readonly commitments: Uint8Array;
  readonly ciphertexts: { r: bigint; s: bigint; encrypt: (m: bigint) => Uint8Array }[];
}

export class Prover {
  private readonly G = [generator(0)];
  private readonly generators;

  constructor(
    private readonly key: PublicKey,
    private readonly relation: BallotRelation,
  ) {
    this.generators = relation.bits.map((_, i) => generator(i + 1));
  }

  /** A blinding serves one ballot: two that share one give away their marks. */
  blind(): Blinding {
    const { key, relation } = this;
    const rho = relation.bits.map(() => randomBits(rhoBits));
    const sigma = randomBelow(order);
    const ciphertexts = relation.plaintexts.map(() => {
      const r = randomBits(key.randomBits);
      return { r, s: randomBits(key.randomBits + maskExtraBits), encrypt: key.encryptWith(r) };
    });
    const T = this.messages(rho).map((m, j) => key.encryptWith(at(ciphertexts, j).s)(m));
    return { rho, sigma, ciphertexts, commitments: joined([commit(this.generators, rho, sigma), ...T]) };
  }

  seal(header: Uint8Array, marks: readonly Marks[], blinding: Blinding): SealedBallot {
    const { rho, sigma, ciphertexts } = blinding;
    const a = this.relation.witness(marks);
    const [alpha, tau1, tau0] = [randomBelow(order), randomBelow(order), randomBelow(order)];
    const c = joined(this.messages(a).map((m, j) => at(ciphertexts, j).encrypt(m)));
    const A = commit(this.generators, a, alpha);

    const transcript = new Transcript("ballot proof").absorb("header", header).absorb("ciphertexts", c).absorb("A", A);
    const { p1, p0 } = this.polynomial(a, rho, transcript.drawBelow("y", order));
    const commitments = joined([blinding.commitments, commit(this.G, [p1], tau1), commit(this.G, [p0], tau0)]);
    const e = transcript.absorb("commitments", commitments).drawBits("e", 128);

    const responses = [
      ...a.map((bit, i) => fixed(e * bit + at(rho, i), zBytes)),
      ...ciphertexts.map(({ r, s }) => fixed(s + e * r, bytesFor(this.key.randomBits + maskExtraBits + 1))),
      fixed((e * alpha + sigma) % order, scalarBytes),
      fixed((e * tau1 + tau0) % order, scalarBytes),
    ];
    return {
      body: joined([header, c, A, commitments, ...responses]),
      opening: joined([Uint8Array.from(a, Number), ...ciphertexts.map(({ r }) => integer(r))]),
    };
  }

  private byBit(values: readonly bigint[]): Map<Bit, bigint> {
    return new Map(this.relation.bits.map((bit, i) => [bit, at(values, i)]));
  }

  private messages(values: readonly bigint[]): bigint[] {
    const byBit = this.byBit(values);
    return this.relation.plaintexts.map((V) => linearPart(V, byBit));
  }

  /** P(X) = p1·X + p0. At z(X), a form F is F(a)·X + F(rho), where only F(a) has the constant. */
  private polynomial(a: readonly bigint[], rho: readonly bigint[], y: bigint): { p1: bigint; p0: bigint } {
    const [ofA, ofRho] = [this.byBit(a), this.byBit(rho)];
    let [p1, p0, weight] = [0n, 0n, 1n];
    for (const forms of this.relation.constraints) {
      const [A, B, C] = forms.map((form) => form.constant + linearPart(form, ofA)) as [bigint, bigint, bigint];
      const [Ar, Br, Cr] = forms.map((form) => linearPart(form, ofRho)) as [bigint, bigint, bigint];
      if (A * B !== C) throw new Error("the marks break a rule of the ballot");
      weight = (weight * y) % order;
      p1 += weight * (A * Br + B * Ar - Cr);
      p0 += weight * Ar * Br;
    }
    return { p1: mod(p1, order), p0: mod(p0, order) };
  }
}
