import { pippenger } from "@noble/curves/abstract/curve.js";
import { ristretto255, ristretto255_hasher } from "@noble/curves/ed25519.js";

import { Transcript } from "./transcript";

const { Point } = ristretto255;
type Point = InstanceType<typeof Point>;

/** l, the order of ristretto255. */
export const order = Point.Fn.ORDER;

/** G_i. */
export function generator(index: number): Point {
  const uniform = new Transcript("generator").absorbInteger("index", index).draw("point", 64);
  const point = ristretto255_hasher.deriveToCurve?.(uniform);
  if (!point) throw new Error("the curve library lacks the one-way map");
  return point;
}

/** The bytes of values·generators + blinding·H, for scalars below l. */
export function commit(generators: Point[], values: bigint[], blinding: bigint): Uint8Array {
  return pippenger(Point, [...generators, Point.BASE], [...values, blinding]).toBytes();
}
