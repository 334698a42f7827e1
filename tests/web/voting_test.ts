// Whole elections from phones, against the real server.
import assert from "node:assert/strict";
import { test } from "node:test";

import en from "../../app/translations/en.json";
import { at } from "../../app/web/src/ballot/lists";
import { TestElection } from "./support/election";
import { oneQuestion, served, withChromium } from "./support/setting";

const open = withChromium();

const people = ["Ada", "Björn", "Chen"];
const meeting = {
  title: "Annual meeting 2027",
  description: "Riverside Allotment Society",
  closes: "2099-03-01T20:00:00+01:00",
  contests: [
    {
      name: "Chair",
      options: [{ name: "Ada", description: "Treasurer since 2021" }, "Björn", "Chen"],
      min: 1,
      blank: true,
    },
    { name: "Committee", options: [...people, "Dara"], max: 2, seats: 2, shuffle: true },
    {
      name: "Bylaw 12",
      options: ["Yes", "No", "Abstain"],
      min: 1,
      motion: { for: "Yes", against: "No", at_least: "2/3" },
    },
    { name: "Work days", options: ["Paths", "Pond"], max: 10, mark: 10 },
    { name: "Seed suppliers", options: ["Meadow", "Hillside"], max: 6, mark: 3 },
    {
      name: "Projects",
      method: "budget",
      budget: 30000,
      max: 3,
      options: [
        { name: "Roof", cost: 25000 },
        { name: "Garden", cost: 3000 },
        { name: "Gate", cost: 9000 },
      ],
    },
    ...[
      ["Secretary", "schulze"],
      ["Warden", "borda"],
      ["Treasurer", "irv"],
      ["Delegate", "star"],
    ].map(([name, method]) => ({ name, method, options: people })),
  ],
};

test("every kind of contest is voted in, and both verifiers pass the record", async (context) => {
  const election = new TestElection(meeting, "id,weight\n1,3\n2,1\n3,1\n").open();
  const { direct } = await served(context, election);

  const phone = await open(election.link(direct, 0));
  const marks: Record<string, number>[] = [
    { Björn: 1, Ada: 1 },
    { Dara: 1, Ada: 1, Chen: 1 },
    {},
    { Paths: 8, Pond: 11 },
    { Hillside: 3, Meadow: 1 },
    { Roof: 1, Garden: 1 },
    { Chen: 1, Ada: 2, Björn: 2 },
    { Björn: 1, Chen: 3 },
    { Chen: 2, Björn: 2 },
    { Ada: 3, Chen: 5 },
  ];
  for (const [contest, given] of marks.entries()) {
    for (const [option, mark] of Object.entries(given)) await phone.mark(contest, option, mark);
  }
  await phone.press("mark.review");
  assert.deepEqual(
    await phone.page.$$eval(".fault:not(:empty)", (faults) => faults.map((fault) => fault.textContent)),
    [
      "Choose at most 2 options.",
      "Choose at least 1 option.",
      "Use whole numbers from 0 to 10.",
      "More than one option has rank 2.",
    ],
  );
  assert.equal(await phone.text(":focus h2"), "Committee");
  await phone.inspect("faults");
  await phone.mark(1, "Chen");
  await phone.mark(2, "Yes");
  await phone.mark(3, "Pond", 2);
  await phone.mark(8, "Björn", 1);
  const first = await phone.review();
  await phone.press("review.change");
  await phone.mark(8, "Ada", 3);
  const tracking = await phone.review();
  assert.notEqual(tracking, first);
  assert.match(
    await phone.on("review"),
    /Treasurer\s+Björn\s+Rank 1\s+Chen\s+Rank 2\s+Ada\s+Rank 3\s+Delegate\s+Ada\s+3 points/,
  );
  await phone.inspect("review");
  await phone.press("review.cast");
  assert((await phone.on("receipt")).includes(tracking));
  await phone.inspect("receipt");
  const receipt = await phone.save("receipt.save");

  // The next voter at the same phone types a code, and finds a blank paper.
  await phone.press("action.finish");
  await phone.on("start");
  await phone.enter(election.code(1).toLowerCase());
  await phone.mark(0, "Chen");
  await phone.mark(0, en["mark.blank"]);
  await phone.mark(2, "No");
  await phone.inspect("marking");
  await phone.press("mark.review");
  await phone.press("review.cast");
  await phone.on("receipt");

  const contests = election.count();
  assert.deepEqual(
    contests.map(({ options }) => options.map(({ total }) => total)),
    [
      [3, 0, 0],
      [3, 0, 0, 3],
      [3, 1, 0],
      [24, 6],
      [3, 9],
      [3, 3, 0],
      [0, 0, 6],
      [0, 6, 3],
      [0, 3, 0],
      [9, 0, 15],
    ],
  );
  assert.deepEqual(at(contests, 8).pairs, [
    [0, 0, 0],
    [3, 0, 3],
    [3, 0, 0],
  ]);
  assert.deepEqual(
    [0, 6, 7, 8].map((i) => at(contests, i).blanks),
    [1, 1, 1, 1],
  );
  election.audit(receipt);

  await phone.press("action.finish");
  await phone.press("start.results");
  assert.match(await phone.on("results"), /2 of 3\s+Chair\s+Ada Wins\s+3[^]*Bylaw 12\s+Passed[^]*Roof Funded/);
  await phone.inspect("results");
  await phone.close();
});

test("a challenged ballot opens elsewhere, a later ballot replaces an earlier, and all by keyboard", async (context) => {
  const election = new TestElection({ ...oneQuestion, revote: true }, 3, "--scheme", "paillier").open();
  const { url, seen } = await served(context, election);
  const phone = await open(election.link(url, 0));
  await phone.mark(0, "Forest");
  const spoiled = await phone.review();
  // The second tap of a double one on Review must not cast the ballot.
  await phone.page.$eval('[name="review.cast"]', (cast) => cast.dispatchEvent(new MouseEvent("click", { detail: 2 })));
  await phone.page.click("main summary");
  await phone.inspect("offer");
  await phone.press("review.challenge");
  await phone.on("challenge");
  await phone.inspect("challenge");
  const opened = election.run(
    "check-challenge",
    "board.db",
    await phone.save("challenge.save"),
    "--code",
    election.code(0),
  );
  assert(opened.includes(spoiled) && opened.includes("Forest") && !opened.includes("Coast"), opened);

  await phone.press("challenge.back");
  const earlier = await phone.review();
  assert.notEqual(earlier, spoiled);
  await phone.press("review.cast");
  await phone.press("action.finish");

  const keys = async (screen: string, ...pressed: ("Tab" | "Enter" | "Space" | "ArrowDown")[]) => {
    await phone.on(screen);
    for (const key of pressed) await phone.page.keyboard.press(key);
  };
  await keys("start", "Tab");
  await phone.page.keyboard.type(election.code(0) + "\n");
  assert((await phone.on("marking")).includes(en["mark.revote"]));
  await keys("marking", "Tab", "Space", "ArrowDown", "ArrowDown", "Tab", "Enter");
  await keys("review", "Tab", "Enter");
  await phone.on("receipt");
  const later = await phone.text(".tracking");

  for (const [code, verdict] of [
    [spoiled, en["refusal.unknown_ballot"]],
    [earlier, en["find.replaced"]],
    [later, "has signed for this ballot"],
  ] as const) {
    await phone.press("action.finish");
    await phone.press("start.look_up");
    await phone.on("look_up");
    await phone.enter(code.slice(1));
    assert.equal(await phone.text(".fault"), en["find.slip"]);
    if (code === later) await phone.inspect("look-up");
    await phone.enter(code);
    assert((await phone.on("found")).includes(verdict));
  }
  await phone.inspect("found");
  const receipt = await phone.save("receipt.save");
  await phone.close();

  const sent = seen
    .map(({ path, headers, body }) => [path, ...headers, body.toString("latin1")].join())
    .join()
    .replaceAll("-", "");
  assert(!sent.includes(election.code(0).replaceAll("-", "")));
  assert(seen.every(({ path }) => path !== "outside-the-prefix"));
  assert.deepEqual(
    at(election.count(), 0).options.map(({ total }) => total),
    [0, 0, 1],
  );
  election.audit(receipt);
});

for (const [name, settings, screen] of [
  ["another scheme", ["--scheme", "elgamal"], "receipt"],
  ["format 1", ["--record-version", "1"], "unsigned"],
] as const) {
  test(`under ${name} the page takes ballot files, and nothing else`, async (context) => {
    const election = new TestElection(oneQuestion, 3, ...settings).open();
    const { url, seen } = await served(context, election);
    const vote = (out: string) =>
      election.run("vote", "board.db", "--code", election.code(0), "--choose", "Where to?=City", "--out", out).trim();
    const tracking = vote("my.ballot");
    vote("second.ballot");
    const phone = await open(election.link(url, 0));
    assert((await phone.on("start")).includes(en["start.files_only"]));
    await phone.inspect("files-only");
    await phone.press("start.file");
    for (const [contents, fault] of [
      ["CTCHALLENGE".padEnd(500), en["file.no_ballot"]],
      ["CTB\x02".padEnd(500), en["refusal.other_election"]],
      ["CTB\x02".padEnd((16 << 20) + 1), en["file.no_ballot"]],
    ] as const) {
      await phone.upload(election.write(`${contents.length}${contents.charAt(2)}`, contents));
      await phone.page.waitForFunction((text) => document.querySelector(".fault")?.textContent === text, {}, fault);
    }
    await phone.inspect("file");
    assert(seen.every(({ body }) => body.length === 0));
    await phone.upload(election.folder + "/my.ballot");
    assert((await phone.on(screen)).includes(tracking));
    await phone.inspect("file-" + screen);

    await phone.press("action.finish");
    await phone.press("start.file");
    await phone.upload(election.folder + "/second.ballot");
    assert((await phone.on("notice")).includes(en["refusal.already_voted"]));
    await phone.close();
    assert.equal(election.entries("ballot").length, 1);
  });
}
