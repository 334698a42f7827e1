import { Transcript } from "../../../app/web/src/arithmetic/transcript";

const seed = process.env.CIPHERTALLY_SEED ?? "1";

/** The same values for the same CIPHERTALLY_SEED. */
export function seeded(purpose: string) {
  console.log(`${purpose}: CIPHERTALLY_SEED=${seed}`);
  const transcript = new Transcript(purpose).absorbInteger("seed", BigInt(seed));
  return {
    bytes: (length: number) => transcript.draw("bytes", length),
    bits: (bits: number) => transcript.drawBits("bits", bits),
    below: (bound: number) => Number(transcript.drawBelow("below", BigInt(bound))),
  };
}

export type Random = ReturnType<typeof seeded>;
