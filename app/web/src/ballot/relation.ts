/** One number for each option of a contest: its points, score or rank. 0 is no mark. */
export type Marks = readonly number[];

/** One of a ballot's bits, as a function of its contest's marks. */
export type Bit = (marks: Marks) => boolean;

/** A linear form in the bits. */
export interface Linear {
  readonly constant: bigint;
  readonly terms: readonly (readonly [Bit, bigint])[];
}

/** A·B = C. */
export type Product = readonly [Linear, Linear, Linear];

export function constant(value: number): Linear {
  return { constant: BigInt(value), terms: [] };
}

export const zero = constant(0);
export const one = constant(1);

export function times(factor: bigint | number, form: Linear): Linear {
  const by = BigInt(factor);
  return { constant: by * form.constant, terms: form.terms.map(([bit, worth]) => [bit, by * worth]) };
}

export function sum(forms: readonly Linear[]): Linear {
  return {
    constant: forms.reduce((total, form) => total + form.constant, 0n),
    terms: forms.flatMap((form) => form.terms),
  };
}

export function minus(form: Linear, ...others: Linear[]): Linear {
  return sum([form, times(-1, sum(others))]);
}

/** The form without its constant, at a value for each bit. */
export function linearPart(form: Linear, values: ReadonlyMap<Bit, bigint>): bigint {
  return form.terms.reduce((total, [bit, worth]) => total + worth * (values.get(bit) ?? 0n), 0n);
}

/** 1, 2, 4, ... and what is left, so that their subsets sum to 0 to `most` and to nothing else. */
function coefficients(most: number): number[] {
  const list = [];
  for (let next = 1, left = most; left > 0; left -= next, next *= 2) list.push(Math.min(next, left));
  return list;
}

/** What a voting method says of a contest. Each list is in the order of the calls that add to it. */
export class ContestRelation {
  readonly bits: Bit[] = [];
  /** What the ballot adds to each digit of the tally, and the most that this can be. */
  readonly digits: { value: Linear; most: number }[] = [];
  /** Forms that must be 0. */
  readonly rules: Linear[] = [];
  readonly products: Product[] = [];

  /** Adds the bits of a number from 0 to `most`. */
  number(most: number, valueOf: (marks: Marks) => number): Linear {
    const worths = coefficients(most);
    const last = worths.length - 1;
    const terms = worths.map((worth, i): [Bit, bigint] => {
      // The last bit is set only if the others, which are binary, cannot reach the value.
      const bit: Bit = (marks) => {
        const value = valueOf(marks);
        const overflows = value >= 2 ** last;
        return i === last ? overflows : (((overflows ? value - (most + 1 - 2 ** last) : value) >> i) & 1) === 1;
      };
      this.bits.push(bit);
      return [bit, BigInt(worth)];
    });
    return { constant: 0n, terms };
  }

  bit(holds: Bit): Linear {
    return this.number(1, (marks) => Number(holds(marks)));
  }

  /** Makes a form a digit of the tally. */
  counted(value: Linear, most = 1): Linear {
    this.digits.push({ value, most });
    return value;
  }

  rule(parts: readonly Linear[], total: number): void {
    this.rules.push(minus(sum(parts), constant(total)));
  }
}
