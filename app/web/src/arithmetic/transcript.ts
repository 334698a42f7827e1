import { sha512 } from "@noble/hashes/sha2.js";

import { bitLength, bytesFor, fixed, integerOf, shortest } from "./integers";
import { joined, sized, utf8 } from "./wire";

/** Section 1 of the specification. */
export class Transcript {
  private readonly hash = sha512.create();

  constructor(purpose: string) {
    this.absorb("ciphertally/1", utf8(purpose));
  }

  absorb(label: string, bytes: Uint8Array): this {
    this.frame(0, label, bytes.length);
    this.hash.update(bytes);
    return this;
  }

  absorbInteger(label: string, x: bigint | number): this {
    return this.absorb(label, shortest(BigInt(x)));
  }

  draw(label: string, length: number): Uint8Array {
    this.frame(1, label, length);
    const seed = this.hash.clone().digest();
    const blocks = Array.from({ length: Math.ceil(length / 64) }, (_, i) => sha512(joined([seed, fixed(i, 4)])));
    return joined(blocks).slice(0, length);
  }

  drawBits(label: string, bits: number): bigint {
    return BigInt.asUintN(bits, integerOf(this.draw(label, bytesFor(bits))));
  }

  drawBelow(label: string, bound: bigint): bigint {
    return this.drawBits(label, bitLength(bound) + 128) % bound;
  }

  private frame(kind: number, label: string, length: number): void {
    this.hash.update(joined([fixed(kind, 1), sized(utf8(label)), fixed(length, 8)]));
  }
}
