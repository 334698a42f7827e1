import { hexToBytes } from "@noble/hashes/utils.js";

import type { Election } from "../election/lines";
import { schemeOf } from "../schemes/catalogue";
import type { PublicKey } from "../schemes/scheme";
import { Layout } from "./layout";
import { type Blinding, Prover, type SealedBallot } from "./prover";
import type { Marks } from "./relation";

/** Makes an election's ballots, and does ahead of time whatever it is given the chance to. */
export class Encryptor {
  private readonly layout: Layout;
  private readonly key: PublicKey;
  private current: { style: number; prover: Prover; unused?: Blinding | undefined } | undefined;

  constructor({ definition, id, publicKey }: Election) {
    const scheme = schemeOf(definition.scheme, definition.security);
    this.layout = new Layout(definition, scheme.widestMessage);
    this.key = scheme.loadKey(publicKey, this.layout.messageBits, hexToBytes(id));
  }

  prepare(style: number): void {
    const current = this.forStyle(style);
    current.unused ??= current.prover.blind();
  }

  seal(style: number, header: Uint8Array, marks: readonly Marks[]): SealedBallot {
    const current = this.forStyle(style);
    const blinding = current.unused ?? current.prover.blind();
    current.unused = undefined;
    return current.prover.seal(header, marks, blinding);
  }

  private forStyle(style: number) {
    if (this.current?.style !== style)
      this.current = { style, prover: new Prover(this.key, this.layout.relationOf(style)) };
    return this.current;
  }
}
