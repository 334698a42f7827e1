// docs/specification-residues.md, whose symbols these are.
import { gcd } from "../arithmetic/euclid";
import { power, Powers, residues } from "../arithmetic/group";
import { bitLength, bytesFor, fixed, integerOf, mod } from "../arithmetic/integers";
import { Transcript } from "../arithmetic/transcript";
import { atLevel, check, maskExtraBits, type PublicKey, type Scheme } from "./scheme";

/** How many roots follow the modulus in a key. */
const roots = 8;

export function paillier(security: number): Scheme {
  const N = atLevel(security, { 112: 2048, 128: 3072, 192: 7680, 256: 15360 });
  return {
    widestMessage: N - 129,
    loadKey(bytes, _messageBits, seed) {
      const n = integerOf(bytes.subarray(0, N / 8));
      check(bytes.length === ((1 + roots) * N) / 8 && bitLength(n) === N, "modulus");
      return paillierKey(n, noiseRoot(n, seed));
    },
  };
}

/** x, whose n-th power is the noise base. */
export function noiseRoot(n: bigint, seed: Uint8Array): bigint {
  const transcript = new Transcript("modulus").absorb("seed", seed).absorbInteger("n", n);
  for (let i = 0; i < roots; i++) transcript.drawBelow("power", n);
  const y = transcript.drawBelow("noise", n);
  check(gcd(y, n) === 1n, "modulus");
  return mod(-y * y, n);
}

export function paillierKey(n: bigint, x: bigint): PublicKey {
  const N = bitLength(n);
  const group = residues(n * n);
  const randomBits = N >> 1;
  const ofH = new Powers(group, power(group, x, n)).reach(randomBits + maskExtraBits);
  return {
    randomBits,
    encryptWith(r) {
      const noise = ofH.to(r);
      return (m) => fixed(group.multiply(1n + (m % n) * n, noise), bytesFor(2 * N));
    },
  };
}
