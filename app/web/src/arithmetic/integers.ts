// BigInt takes time that depends on its values, so nothing in this folder is constant-time.
import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";

export function bitLength(x: bigint): number {
  const hex = abs(x).toString(16);
  return 4 * (hex.length - 1) + 32 - Math.clz32(parseInt(hex.charAt(0), 16));
}

export function abs(x: bigint): bigint {
  return x < 0n ? -x : x;
}

/** Never negative. */
export function mod(x: bigint, modulus: bigint): bigint {
  const rest = x % modulus;
  return rest < 0n ? rest + modulus : rest;
}

export function twoTo(bits: number): bigint {
  return 1n << BigInt(bits);
}

/** Rounded down, by Newton's method from above. */
export function squareRoot(x: bigint): bigint {
  let root = twoTo((bitLength(x) + 1) >> 1);
  while (root * root > x) root = (root + x / root) >> 1n;
  return root;
}

/** The Jacobi symbol (x | n), for an odd n > 0. */
export function jacobi(x: bigint, n: bigint): number {
  let sign = 1;
  for (x = mod(x, n); x !== 0n; [x, n] = [n % x, x]) {
    for (; (x & 1n) === 0n; x >>= 1n) {
      if ((n & 7n) === 3n || (n & 7n) === 5n) sign = -sign;
    }
    if ((x & n & 3n) === 3n) sign = -sign;
  }
  return n === 1n ? sign : 0;
}

/** Big-endian. */
export function integerOf(bytes: Uint8Array): bigint {
  return BigInt("0x0" + bytesToHex(bytes));
}

/** Big-endian, in exactly this many bytes. */
export function fixed(x: bigint | number, width: number): Uint8Array {
  const hex = x > 0 ? x.toString(16) : "";
  if (x < 0 || hex.length > 2 * width) throw new RangeError("a number does not fit its field");
  return hexToBytes(hex.padStart(2 * width, "0"));
}

export function bytesFor(bits: number): number {
  return Math.ceil(bits / 8);
}

export function shortest(x: bigint): Uint8Array {
  return fixed(x, bytesFor(bitLength(x)));
}

export function randomBits(bits: number): bigint {
  return BigInt.asUintN(bits, integerOf(randomBytes(bytesFor(bits))));
}

export function randomBelow(bound: bigint): bigint {
  return randomBits(bitLength(bound) + 128) % bound;
}
