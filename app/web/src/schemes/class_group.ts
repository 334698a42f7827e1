import { bezout, euclid } from "../arithmetic/euclid";
import type { Group } from "../arithmetic/group";
import { mod, squareRoot } from "../arithmetic/integers";

/** ax² + bxy + cy², reduced. */
export interface Form {
  readonly a: bigint;
  readonly b: bigint;
  readonly c: bigint;
}

export class ClassGroup implements Group<Form> {
  readonly identity: Form;
  /** |Δ/4|^(1/4), where a composition's partial reduction stops. */
  private readonly stop: bigint;

  constructor(readonly discriminant: bigint) {
    this.identity = this.reduce(1n, discriminant & 1n);
    this.stop = squareRoot(squareRoot(-discriminant >> 2n));
  }

  /** For a > 0, with 4a dividing b² - Δ. */
  reduce(a: bigint, b: bigint): Form {
    let c = (b * b - this.discriminant) / (a << 2n);
    for (;;) {
      if (b > a || b <= -a) {
        const centred = a - mod(a - b, a << 1n);
        c -= ((b - centred) / (a << 1n)) * ((b + centred) >> 1n);
        b = centred;
      }
      if (a < c || (a === c && b >= 0n)) return { a, b, c };
      [a, b, c] = [c, -b, a];
    }
  }

  /**
   * Shanks's NUCOMP. With G and K as in the specification, and a1, a2 and c2 scaled by G, the product is the form
   *
   *     F(x, t) = (a2·r² + b2·r·t + c2·t²) / a1,     r = a1·x + K·t
   *
   * Euclid's algorithm on (a1, K), stopped half way, gives a basis (r0, t0), (r1, t1) in which F is nearly reduced. As
   * a1 divides both a2·r - m·t and s·r + c2·t, the coefficients in that basis come from numbers of half the length.
   */
  multiply(x: Form, y: Form): Form {
    if (x.a === 1n) return y;
    if (y.a === 1n) return x;
    const [first, second] = x.a < y.a ? [y, x] : [x, y];
    const s = (first.b + second.b) >> 1n;
    const m = first.b - s;
    const { g: d, u } = bezout(second.a, first.a);
    const { g: G, u: X } = bezout(s, d);
    const Yu = u === 0n ? 0n : ((G - X * s) / d) * u;
    const [a1, a2, c2] = [first.a / G, second.a / G, second.c * G];
    const K = mod(Yu * m - X * second.c, a1);

    const { r0, r1, t0, t1 } = euclid(a1, K, this.stop);
    const alongR = (a2 * r0 - m * t0) / a1;
    const alongT = (s * r0 + c2 * t0) / a1;
    const cross = (r1 * alongR + t1 * alongT) << 1n;
    // The sign of t1 is the basis's orientation.
    return this.reduce(r0 * alongR + t0 * alongT, (t1 > 0n ? cross : -cross) - first.b);
  }
}
