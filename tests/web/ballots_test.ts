// The booth's ballots without a browser, for the layouts and keys that would be slow to click through.
import assert from "node:assert/strict";
import { test } from "node:test";

import { challengeFile, headerOf, signed, trackingCodeOf } from "../../app/web/src/ballot/bytes";
import { Encryptor } from "../../app/web/src/ballot/encryptor";
import { at, range, total } from "../../app/web/src/ballot/lists";
import { faultOf, highestMark } from "../../app/web/src/ballot/methods/catalogue";
import type { Marks } from "../../app/web/src/ballot/relation";
import { readVoterCode, showTrackingCode, voterKey } from "../../app/web/src/election/codes";
import { type Contest, contestIndices } from "../../app/web/src/election/definition";
import { electionOf } from "../../app/web/src/election/lines";
import { isRanked } from "../../app/web/src/screens/paper";
import { TestElection } from "./support/election";
import { type Random, seeded } from "./support/random";

const options = (count: number) => range(count).map((i) => `Option ${i}`);

function randomMarks(contest: Contest, random: Random): Marks {
  for (;;) {
    const marks = contest.options.map(() => random.below(2) * random.below(highestMark(contest) + 1));
    if (!faultOf(contest, marks)) return marks;
  }
}

/** What a vote adds to an option's total, counted in the plain way. */
function plainShare(contest: Contest, marks: Marks, option: number): number {
  const mark = at(marks, option);
  if (!isRanked(contest)) return mark;
  const below = marks.filter((other) => mark > 0 && (other === 0 || other > mark)).length;
  return contest.method === "irv" ? Number(below === marks.length - 1) : below;
}

function play(
  name: string,
  definition: object,
  voters: { weight: number; style: number }[],
  ...settings: string[]
): void {
  test(name, () => {
    const random = seeded(name);
    const styled = "styles" in definition;
    const roll = voters.map(({ weight, style }, i) => `${i},${weight}${styled ? `,style ${style}` : ""}\n`).join("");
    const board = new TestElection(
      { title: name, ...definition },
      `id,weight${styled ? ",style" : ""}\n` + roll,
      ...settings,
    ).open();
    const election = electionOf(board.boothLines(), board.fingerprint) ?? assert.fail("the lines do not match");
    const { contests, nonce } = election.definition;
    const encryptor = new Encryptor(election);
    const expected = contests.map((contest) => contest.options.map((): number[] => []));

    voters.forEach(({ weight, style }, voter) => {
      const key = voterKey(nonce, readVoterCode(board.code(voter)) ?? assert.fail("the code is not read"));
      const indices = contestIndices(election.definition, style);
      const marks = indices.map((i) => randomMarks(at(contests, i), random));
      const sealed = encryptor.seal(style, headerOf(election.fingerprint, key.credential, style, 1n), marks);
      const tracking = showTrackingCode(trackingCodeOf(sealed.body));
      if (voter === 0)
        assert(
          board
            .run("check-challenge", "board.db", board.write("0.challenge", challengeFile(sealed)))
            .includes(tracking),
        );
      assert.equal(
        board.run("cast", "board.db", board.write(`${voter}.ballot`, signed(sealed.body, key))).trim(),
        tracking,
      );
      indices.forEach((i, place) => {
        at(expected, i).forEach((shares, option) =>
          shares.push(weight * plainShare(at(contests, i), at(marks, place), option)),
        );
      });
    });
    assert.deepEqual(
      board.count().map((contest) => contest.options.map((option) => option.total)),
      expected.map((shares) => shares.map(total)),
    );
  });
}

const three = [1, 2, 4].map((weight) => ({ weight, style: 0 }));

play(
  "several ciphertexts, styles that skip some, heavy weights and a reserve",
  {
    contests: [
      { name: "A", method: "irv", options: options(5) },
      { name: "B", method: "star", options: options(7) },
      { name: "C", options: options(3), min: 2, max: 1000, mark: 700, blank: true },
      { name: "D", method: "schulze", options: options(2) },
    ],
    styles: { "style 0": ["A", "B", "C", "D"], "style 1": ["D"], "style 2": ["A", "C"] },
  },
  [
    { weight: 9e11, style: 0 },
    { weight: 3, style: 1 },
    { weight: 70001, style: 2 },
  ],
  ...["--scheme", "paillier", "--security", "112", "--reserve", "2", "--reserve-weight", "5000"],
);

play(
  "a message too long for one power of the conductor",
  { contests: [{ name: "A", method: "borda", options: options(7) }] },
  [
    { weight: 5e11, style: 0 },
    { weight: 1, style: 0 },
  ],
  ...["--scheme", "cl-hsm,exponents=short", "--security", "112"],
);

play(
  "a chosen power",
  {
    contests: [
      { name: "A", method: "irv", options: options(2) },
      { name: "B", options: options(4), max: 4 },
    ],
  },
  three,
  ...["--scheme", "cl-hsm,exponents=short,power=2"],
);
