// What tests/web/run says of the surroundings.
import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";

function given(name: string): string {
  const value = process.env[name];
  assert(value, `${name} is not set: start this through tests/web/run`);
  return value;
}

export const program = given("CIPHERTALLY_PROGRAM");
export const testsFolder = given("CIPHERTALLY_TESTS");
export const python = process.env.CIPHERTALLY_PYTHON ?? "/usr/bin/python3";

export function scratchFolder(): string {
  return mkdtempSync(join(given("SCRATCH"), "case-"));
}
