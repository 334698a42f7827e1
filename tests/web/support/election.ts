import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";

import { at } from "../../../app/web/src/ballot/lists";
import type { Lines } from "../../../app/web/src/election/lines";
import type { ContestResult } from "../../../app/web/src/election/server";
import { program, python, scratchFolder, testsFolder } from "./places";

const passphrase = ["--passphrase-file", "passphrase"];

/** An election in a folder of its own, run through the shipped command. It starts with its key made. */
export class TestElection {
  readonly folder = scratchFolder();
  private readonly codes: string[];
  fingerprint = "";

  /** `voters` is a number of them, or the text of a roll. */
  constructor(definition: object, voters: number | string, ...options: string[]) {
    this.write("definition.json", JSON.stringify(definition));
    this.write("passphrase", "a passphrase for a test\n");
    const roll = typeof voters === "number" ? ["--voters", String(voters)] : ["--roll", this.write("roll.csv", voters)];
    this.run("new", "board.db", "--definition", "definition.json", ...roll, "--codes", "codes.csv", ...options);
    this.run("keygen", "board.db", "--key", "holder.key", ...passphrase);
    this.codes = readFileSync(join(this.folder, "codes.csv"), "utf8").match(/(\w{4}-){6}\w{4}/g) ?? [];
  }

  code(voter: number): string {
    return at(this.codes, voter);
  }

  /** The command's output. Throws unless it succeeds. */
  run(...words: string[]): string {
    return execFileSync(program, words, { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }

  write(name: string, contents: string | Uint8Array): string {
    writeFileSync(join(this.folder, name), contents);
    return join(this.folder, name);
  }

  open(): this {
    this.fingerprint = /[0-9a-f]{64}/.exec(this.run("open", "board.db"))?.[0] ?? assert.fail("no fingerprint");
    return this;
  }

  /** The lines of one type, from a fresh export to record.jsonl. */
  entries(...types: string[]): string[] {
    this.run("export", "board.db", "record.jsonl", "--force");
    const lines = readFileSync(join(this.folder, "record.jsonl"), "utf8").split("\n");
    return lines.filter((line) => types.some((type) => line.startsWith(`{"type":"${type}"`)));
  }

  boothLines(): Lines {
    const lines = this.entries("election", "revision", "key", "open");
    const last = (type: string) => lines.filter((line) => line.startsWith(`{"type":"${type}"`)).at(-1);
    return {
      election: last("election") ?? "",
      revision: last("revision") ?? null,
      key: last("key") ?? "",
      open: last("open") ?? "",
    };
  }

  /** Closes and decrypts, and gives the contests' results. */
  count(): (ContestResult & { pairs?: number[][] })[] {
    this.run("close", "board.db");
    this.run("decrypt", "board.db", "--key", "holder.key", ...passphrase);
    return (JSON.parse(this.run("result", "board.db", "--format", "json")) as { contests: ContestResult[] }).contests;
  }

  /** Throws unless both verifiers find the record valid, and holding these receipts' ballots. */
  audit(...receipts: string[]): void {
    this.entries();
    const words = ["record.jsonl", ...receipts.flatMap((file) => ["--receipt", file])];
    this.run("audit", ...words);
    execFileSync(python, ["-B", join(testsFolder, "verifier/verify.py"), ...words], { cwd: this.folder });
  }

  async serve(): Promise<{ url: string; stop: () => void }> {
    const server = spawn(program, ["serve", "board.db", "--listen", "127.0.0.1:0"], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const lines = createInterface(server.stdout);
    const [url] = (await Promise.race([once(lines, "line"), once(lines, "close")])) as [string?];
    assert(url, "the server did not start");
    return { url, stop: () => server.kill() };
  }

  link(url: string, voter: number): string {
    return `${url}#${this.fingerprint}/${this.code(voter)}`;
  }
}
