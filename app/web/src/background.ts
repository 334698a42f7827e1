import type { SealedBallot } from "./ballot/prover";
import type { Marks } from "./ballot/relation";
import type { Election } from "./election/lines";

export type Job =
  | { kind: "load"; election: Election }
  | { kind: "prepare"; style: number }
  | { kind: "seal"; style: number; header: Uint8Array; marks: readonly Marks[] };

/** The page's end of worker.ts. A worker that fails, as when its script is lost on the way, is replaced at the next call. */
export class Background {
  private worker: Worker | undefined;
  private readonly waiting: ((sealed: SealedBallot | undefined) => void)[] = [];

  constructor(private readonly election: Election) {
    this.worker = this.start();
  }

  prepare(style: number): void {
    this.send({ kind: "prepare", style });
  }

  /** Gives undefined if the worker fails. */
  seal(style: number, header: Uint8Array, marks: readonly Marks[]): Promise<SealedBallot | undefined> {
    this.send({ kind: "seal", style, header, marks });
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Drops every secret that the worker holds. */
  stop(): void {
    if (this.worker) this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
  }

  private send(job: Job): void {
    (this.worker ??= this.start()).postMessage(job);
  }

  private start(): Worker {
    const worker = new Worker("worker.js");
    worker.onmessage = ({ data }: MessageEvent<SealedBallot>) => this.waiting.shift()?.(data);
    worker.onerror = () => {
      this.stop();
      for (const resolve of this.waiting.splice(0)) resolve(undefined);
    };
    worker.postMessage({ kind: "load", election: this.election } satisfies Job);
    return worker;
  }
}
