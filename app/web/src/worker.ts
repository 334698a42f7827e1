// The slow arithmetic runs here, while the voter reads. It sees the marks, and never the voter's code or key.
import { Encryptor } from "./ballot/encryptor";
import type { Job } from "./background";

let encryptor: Encryptor | undefined;

// An exception reaches the page as the worker's error event.
onmessage = ({ data: job }: MessageEvent<Job>) => {
  if (job.kind === "load") encryptor = new Encryptor(job.election);
  else if (!encryptor) throw new Error("no election is loaded");
  else if (job.kind === "prepare") encryptor.prepare(job.style);
  else postMessage(encryptor.seal(job.style, job.header, job.marks));
};
