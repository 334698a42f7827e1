export interface Group<Element> {
  readonly identity: Element;
  multiply(x: Element, y: Element): Element;
}

export function residues(modulus: bigint): Group<bigint> {
  return { identity: 1n, multiply: (x, y) => (x * y) % modulus };
}

const windowBits = 5;

/** The powers of one base. They share their squarings, and each then costs a product for every five bits (Yao). */
export class Powers<Element> {
  /** The base to the power 32^i. */
  private readonly steps: Element[] = [];
  private next: Element;

  constructor(
    private readonly group: Group<Element>,
    base: Element,
  ) {
    this.next = base;
  }

  /** Does the squarings for exponents of this length ahead of time. */
  reach(bits: number): this {
    while (this.steps.length * windowBits < bits) {
      this.steps.push(this.next);
      for (let i = 0; i < windowBits; i++) this.next = this.group.multiply(this.next, this.next);
    }
    return this;
  }

  /** For an exponent that is not negative. */
  to(exponent: bigint): Element {
    const radix = 1 << windowBits;
    const digits = Array.from(exponent.toString(radix), (symbol) => parseInt(symbol, radix)).reverse();
    this.reach(digits.length * windowBits);
    let running = this.group.identity;
    let power = this.group.identity;
    for (let digit = radix - 1; digit > 0; digit--) {
      this.steps.forEach((step, i) => {
        if (digits[i] === digit) running = this.group.multiply(running, step);
      });
      power = this.group.multiply(power, running);
    }
    return power;
  }
}

export function power<Element>(group: Group<Element>, base: Element, exponent: bigint): Element {
  return new Powers(group, base).to(exponent);
}
