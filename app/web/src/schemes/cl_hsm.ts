// docs/specification-cl.md, whose symbols these are.
import { gcd, inverse } from "../arithmetic/euclid";
import { power, Powers, residues } from "../arithmetic/group";
import { bitLength, integerOf, jacobi, mod, twoTo } from "../arithmetic/integers";
import { Transcript } from "../arithmetic/transcript";
import { joined } from "../arithmetic/wire";
import { ClassGroup, type Form } from "./class_group";
import { FormEncoding } from "./form_encoding";
import { atLevel, check, maskExtraBits, type PublicKey, type Scheme } from "./scheme";

interface Options {
  /** Undefined for `auto`. */
  power: number | undefined;
  shortExponents: boolean;
}

interface Sizes {
  k: number;
  mu: number;
  eta: number;
}

/** The class group of Δ = q^(2k)·Δ_K, with its subgroup of order M = q^k in which logarithms are easy. */
export class ClGroup extends ClassGroup {
  readonly M: bigint;

  constructor(
    readonly q: bigint,
    private readonly k: number,
    private readonly fundamental: bigint,
  ) {
    super(q ** BigInt(2 * k) * fundamental);
    this.M = q ** BigInt(k);
  }

  /** f^m. As M divides Δ_K^k, the binomial series of (1 + √Δ_K)^m ends after 2k terms. */
  easyPower(m: bigint): Form {
    m %= this.M;
    let [x, y, term] = [0n, 0n, 1n];
    for (let i = 0n; i < 2 * this.k; i += 2n) {
      x += term;
      term = (term * (m - i)) / (i + 1n);
      y += term;
      term = ((term * (m - i - 1n)) / (i + 2n)) * this.fundamental;
    }
    const g = gcd(y, this.M);
    const v = this.M / g;
    if (v === 1n) return this.identity;
    const u = mod(x * inverse(y / g, v), v);
    return this.reduce(v * v, (u & 1n ? u : u - v) * v);
  }
}

export function clHsm(security: number, options: Options): Scheme {
  const eta0 = atLevel(security, { 112: 1348, 128: 1828, 192: 3598, 256: 5972 });
  return {
    widestMessage: Math.min(4096, (eta0 - 65) * (options.power ?? Infinity)),
    loadKey(bytes, messageBits, seed) {
      const sizes = sizesOf(eta0, messageBits, options.power);
      const { group, h } = clParameters(sizes, bytes.subarray(0, 12), seed);
      const encoding = new FormEncoding(group, sizes.eta + 2 * sizes.mu * sizes.k);
      const pk = encoding.decode(bytes.subarray(12));
      check(pk.a !== 1n && jacobi(pk.a % group.q === 0n ? pk.c : pk.a, group.q) === 1, "public key");
      const E = ((sizes.eta + 1) >> 1) + bitLength(BigInt(sizes.eta)) + 37;
      return clKey(group, h, pk, options.shortExponents ? 2 * security : E, (form) => encoding.encode(form));
    },
  };
}

export function clKey(
  group: ClGroup,
  h: Form,
  pk: Form,
  randomBits: number,
  encode: (form: Form) => Uint8Array,
): PublicKey {
  const ofH = new Powers(group, h).reach(randomBits + maskExtraBits);
  const ofPk = new Powers(group, pk).reach(randomBits + maskExtraBits);
  return {
    randomBits,
    encryptWith(r) {
      const c1 = encode(ofH.to(r));
      const pad = ofPk.to(r);
      return (m) => joined([c1, encode(group.multiply(group.easyPower(m), pad))]);
    },
  };
}

export function sizesOf(eta0: number, messageBits: number, chosenPower: number | undefined): Sizes {
  const muOf = (k: number) => Math.max(128, Math.ceil(messageBits / k)) + 1;
  let k = chosenPower ?? 1;
  while (chosenPower === undefined && muOf(k) + 64 > eta0) k++;
  return { k, mu: muOf(k), eta: Math.max(eta0, muOf(k) + 64) };
}

export function clParameters(
  { k, mu, eta }: Sizes,
  counters: Uint8Array,
  seed: Uint8Array,
): { group: ClGroup; h: Form } {
  const transcript = new Transcript("class-group parameters")
    .absorb("seed", seed)
    .absorbInteger("fundamental bits", eta)
    .absorbInteger("primes", 1)
    .absorbInteger("prime bits", mu)
    .absorbInteger("power", k);
  const prime = (index: number, label: string, low: bigint, residue: bigint) => {
    const counter = integerOf(counters.subarray(4 * index, 4 * index + 4));
    const x = ((low + transcript.drawBelow(label, low / 8n)) / 4n + counter) * 4n + residue;
    check(counter < twoTo(18), label);
    transcript.absorbInteger(label, x);
    return x;
  };
  const q = prime(0, "conductor prime", twoTo(mu - 1), 1n);
  const p = prime(1, "cofactor", twoTo(eta - 1) / q, 3n);
  const w = prime(2, "generator", twoTo(127), 3n);
  check(bitLength(q) === mu && bitLength(p * q) === eta && jacobi(p, q) === -1, "discriminant");

  const group = new ClGroup(q, k, -p * q);
  const root = power(residues(w), mod(group.discriminant, w), (w + 1n) / 4n);
  check((root * root - group.discriminant) % w === 0n, "generator");
  return { group, h: power(group, group.reduce(w, root & 1n ? root : w - root), 2n * group.M) };
}
