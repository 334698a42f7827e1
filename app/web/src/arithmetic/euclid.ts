import { bitLength, mod } from "./integers";

/** Two successive remainders of Euclid's algorithm on (a, b), each with r ≡ t·b modulo a. */
export interface Remainders {
  r0: bigint;
  r1: bigint;
  t0: bigint;
  t1: bigint;
}

/** How many leading bits a double divides exactly. */
const headBits = 52;

/**
 * Runs Euclid's algorithm on a > b ≥ 0 for as long as r1 > stop.
 *
 * This is Lehmer's method: the steps are found on the numbers' heads, in doubles, and reach the BigInts as one matrix.
 * A step is taken only if Collins's condition shows that the whole numbers have the same quotient.
 */
export function euclid(a: bigint, b: bigint, stop = 0n): Remainders {
  let [r0, r1, t0, t1] = [a, b, 0n, 1n];
  let length = b > stop ? bitLength(a) : 0; // Of r0, or a little more.
  while (r1 > stop) {
    const dropped = Math.max(0, length - headBits);
    const shift = BigInt(dropped);
    const floor = stop === 0n ? 0 : Number(stop >> shift);
    let x = Number(r0 >> shift);
    let y = Number(r1 >> shift);
    let u0 = 1;
    let v0 = 0;
    let u1 = 0;
    let v1 = 1;
    while (y - Math.abs(v1) > floor) {
      const q = Math.floor(x / y);
      const z = x - q * y;
      const u2 = u0 - q * u1;
      const v2 = v0 - q * v1;
      if (z < Math.abs(v2) || y - z < Math.abs(v2 - v1)) break;
      x = y;
      y = z;
      u0 = u1;
      v0 = v1;
      u1 = u2;
      v1 = v2;
    }
    if (v0 === 0) {
      const q = r0 / r1;
      [r0, r1, t0, t1] = [r1, r0 - q * r1, t1, t0 - q * t1];
      length = bitLength(r0);
    } else {
      const [U0, V0, U1, V1] = [BigInt(u0), BigInt(v0), BigInt(u1), BigInt(v1)];
      [r0, r1, t0, t1] = [U0 * r0 + V0 * r1, U1 * r0 + V1 * r1, U0 * t0 + V0 * t1, U1 * t0 + V1 * t1];
      length = dropped + Math.floor(Math.log2(x + Math.abs(v0))) + 1;
    }
  }
  return { r0, r1, t0, t1 };
}

/** g = gcd(x, modulus), and a u with u·x ≡ g. */
export function bezout(x: bigint, modulus: bigint): { g: bigint; u: bigint } {
  const { r0, t0 } = euclid(modulus, mod(x, modulus));
  return { g: r0, u: t0 };
}

export function gcd(x: bigint, positive: bigint): bigint {
  return bezout(x, positive).g;
}

export function inverse(x: bigint, modulus: bigint): bigint {
  const { g, u } = bezout(x, modulus);
  if (g !== 1n) throw new RangeError("a number has no inverse");
  return mod(u, modulus);
}
