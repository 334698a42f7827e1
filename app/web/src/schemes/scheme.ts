/** A proof's mask for a random value has this many bits more than the value. */
export const maskExtraBits = 208;

/** A public key whose ciphertexts have one random exponent, and whose proofs have one round. */
export interface PublicKey {
  /** The exponent's bound R is 2 to this power. */
  readonly randomBits: number;
  /** Does the slow part of Enc(m; r), which needs no m. What it returns gives the ciphertext's bytes. */
  encryptWith(r: bigint): (m: bigint) => Uint8Array;
}

export interface Scheme {
  /** W, in bits. */
  readonly widestMessage: number;
  /** Takes the key as the fingerprint names it: that its primes are primes and its proof holds is the audit's to check. */
  loadKey(bytes: Uint8Array, messageBits: number, seed: Uint8Array): PublicKey;
}

export function check(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`bad ${what}`);
}

export function atLevel(security: number, sizes: Record<number, number>): number {
  const size = sizes[security];
  check(size !== undefined, "security level");
  return size;
}
