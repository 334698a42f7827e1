// The compressed forms of docs/specification-cl.md, whose symbols these are.
import { euclid, gcd, inverse } from "../arithmetic/euclid";
import { abs, bitLength, bytesFor, fixed, integerOf, mod, squareRoot } from "../arithmetic/integers";
import { sameBytes } from "../arithmetic/wire";
import type { ClassGroup, Form } from "./class_group";
import { check } from "./scheme";

export class FormEncoding {
  private readonly size: number;
  private readonly T: number;
  private readonly L: number;

  /** n bounds the bits of the discriminant. */
  constructor(
    private readonly group: ClassGroup,
    n: number,
  ) {
    const A = (n + 1) >> 1;
    this.T = (A + 1) >> 1;
    this.L = bitLength(BigInt(this.T));
    this.size = bytesFor(A + this.T + this.L + 4);
  }

  encode({ a, b }: Form): Uint8Array {
    // For |b| = a the first step only swaps in the remainder 0.
    const { r1, t1 } = abs(b) === a ? { r1: 0n, t1: -1n } : euclid(a, abs(b), squareRoot(a - 1n));
    const t = abs(t1);
    const g = gcd(a, t);
    const l = bitLength(g);
    const fields: [bigint, number][] = [
      [t / g, this.T + 1 - l],
      [abs(b) / (a / g), l],
      [g, l],
      [BigInt(b < 0n), 1],
      [BigInt(t1 < 0n && r1 > 0n), 1],
      [BigInt(l), this.L],
    ];
    const packed = fields.reduce((above, [field, bits]) => (above << BigInt(bits)) | field, a / g);
    return fixed(packed, this.size);
  }

  /** Steps 1 to 7. Whether the form is a square is the scheme's to ask. */
  decode(bytes: Uint8Array): Form {
    let rest = integerOf(bytes);
    const take = (bits: number) => {
      const field = BigInt.asUintN(bits, rest);
      rest >>= BigInt(bits);
      return field;
    };
    const l = Number(take(this.L));
    check(bytes.length === this.size && l >= 1 && l <= this.T, "form");
    const [sNegative, bNegative, g, j, tOverG] = [take(1), take(1), take(l), take(l), take(this.T + 1 - l)];
    const aOverG = rest;
    check(g > 0n && aOverG > 0n && tOverG > 0n, "form");

    const a = g * aOverG;
    const s = squareRoot(mod((g * tOverG) ** 2n * this.group.discriminant, a)) * (sNegative ? -1n : 1n);
    const b = (mod((s / g) * inverse(tOverG, aOverG), aOverG) + j * aOverG) * (bNegative ? -1n : 1n);
    check((b * b - this.group.discriminant) % (4n * a) === 0n, "form");
    // Whatever else the steps refuse does not encode to the same bytes.
    const form = this.group.reduce(a, b);
    check(sameBytes(this.encode(form), bytes) && gcd(form.c, gcd(form.b, form.a)) === 1n, "form");
    return form;
  }
}
