// The routes of docs/server-api.md.
import { bytesToHex } from "@noble/hashes/utils.js";

import { showTrackingCode } from "./codes";
import type { MethodName } from "./definition";
import type { Lines } from "./lines";

export type Phase = "preparing" | "open" | "closed" | "finished";

export interface Standing {
  style: number;
  weight: number;
  withdrawn: boolean;
  sequence: string;
}

export interface ContestResult {
  name: string;
  method: MethodName;
  options: { name: string; total: number }[];
  winners: string[];
  tied: string[];
  blanks: number | null;
  passed?: boolean;
}

export interface Results {
  eligible: { voters: number };
  voted: { voters: number };
  quorum_met: boolean | null;
  contests: ContestResult[];
}

/** After "lost" nothing is known, and the request may be made again. */
export type Answer<Value> = { kind: "answered"; value: Value } | { kind: "refused"; reason: string } | { kind: "lost" };

const patienceMs = 20_000;
/** A slow link gets a further millisecond for so many bytes of a ballot. */
const slowestBytesPerMs = 10;

async function request<Value>(path: string, ballot?: Uint8Array<ArrayBuffer>): Promise<Answer<Value>> {
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), patienceMs + (ballot?.length ?? 0) / slowestBytesPerMs);
  try {
    const response = await fetch("api/v1/" + path, {
      ...(ballot && { method: "POST", body: ballot, headers: { "Content-Type": "application/octet-stream" } }),
      cache: "no-store",
      redirect: "error",
      signal: impatience.signal,
    });
    // A proxy may refuse a large body itself. Any other page of a proxy or a portal is no JSON, and says nothing.
    if (response.status === 413) return { kind: "refused", reason: "too_large" };
    const value = (await response.json()) as Value & { reason?: unknown };
    const { reason } = value;
    if (response.ok) return { kind: "answered", value };
    return response.status < 500 && typeof reason === "string" && reason !== "busy"
      ? { kind: "refused", reason }
      : { kind: "lost" };
  } catch {
    return { kind: "lost" };
  } finally {
    clearTimeout(timer);
  }
}

export const server = {
  election: () => request<{ phase: Phase; lines: Lines | null }>("election"),
  standing: (credential: Uint8Array) => request<Standing>("credentials/" + bytesToHex(credential)),
  cast: (ballot: Uint8Array<ArrayBuffer>) => request<{ tracking_code: unknown; receipt: unknown }>("ballots", ballot),
  lookUp: (code: Uint8Array) => request<{ replaced: boolean; receipt: unknown }>("ballots/" + showTrackingCode(code)),
  results: () => request<Results>("results"),
  recordUrl: "api/v1/record",
};
