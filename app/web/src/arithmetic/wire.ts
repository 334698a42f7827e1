import { fixed, shortest } from "./integers";

/** Takes a list, since a ballot can have more fields than a call can have arguments. */
export function joined(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let place = 0;
  for (const part of parts) {
    whole.set(part, place);
    place += part.length;
  }
  return whole;
}

export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function sized(bytes: Uint8Array): Uint8Array {
  return joined([fixed(bytes.length, 4), bytes]);
}

export function integer(x: bigint): Uint8Array {
  return sized(shortest(x));
}

export function sameBytes(x: Uint8Array, y: Uint8Array): boolean {
  return x.length === y.length && x.every((byte, i) => byte === y[i]);
}
