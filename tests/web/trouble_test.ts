// Bad links, bad networks, bad servers and bad names.
import assert from "node:assert/strict";
import { test } from "node:test";

import de from "../../app/translations/de.json";
import en from "../../app/translations/en.json";
import pl from "../../app/translations/pl.json";
import { at } from "../../app/web/src/ballot/lists";
import { TestElection } from "./support/election";
import type { Phone } from "./support/phone";
import { type Reply, rewriting } from "./support/proxy";
import { oneQuestion, served, withChromium } from "./support/setting";

const open = withChromium();
const quick = ["--scheme", "cl-hsm,exponents=short", "--security", "112"];
const cut = () => Promise.resolve(undefined);

async function says(phone: Phone, sentence: string): Promise<void> {
  await phone.page.waitForFunction((text) => document.querySelector("main")?.textContent.includes(text), {}, sentence);
}

test("the same ballot is sent until a good receipt comes, and is not called cast before", async (context) => {
  const election = new TestElection(oneQuestion, 3, ...quick).open();
  const { url, seen, meddlings } = await served(context, election);
  const ballots = () => seen.filter(({ path }) => path === "api/v1/ballots").map(({ body }) => body.toString("hex"));

  meddlings.set("api/v1/election", cut).set("worker.js", cut);
  const phone = await open(election.link(url, 0));
  await says(phone, en["offline.text"]);
  await phone.inspect("offline");
  meddlings.delete("api/v1/election");
  await phone.press("action.try_again");
  await phone.mark(0, "City");
  await phone.press("mark.review");
  await says(phone, en["failure.encryption"]);
  meddlings.delete("worker.js");
  await phone.press("review.cast");
  await phone.press("action.try_again");
  const tracking = await phone.review();

  // The box stores the ballot, and its answer is lost. Then come a gateway's error, a portal's page and a busy server.
  meddlings.set("api/v1/ballots", (forward) => forward().then(cut));
  await phone.press("review.cast");
  assert((await phone.on("unconfirmed")).includes(tracking));
  await phone.inspect("lost");
  const replies: Reply[] = [
    { status: 502, body: "Bad gateway" },
    { status: 200, body: "<h1>Log in</h1>" },
    { status: 429, body: '{"reason":"busy"}' },
  ];
  for (const reply of replies) {
    meddlings.set("api/v1/ballots", () => Promise.resolve(reply));
    await Promise.all([
      phone.page.waitForResponse((response) => response.status() === reply.status),
      phone.press("cast.again"),
    ]);
    assert((await phone.on("unconfirmed")).includes(en["cast.lost"]));
  }

  // This one the page meets by itself, with nobody pressing.
  meddlings.set(
    "api/v1/ballots",
    rewriting((text) => text.replace(/("entry": ?)/, "$11")),
  );
  await says(phone, en["cast.bad_receipt"]);
  await phone.inspect("bad-receipt");
  meddlings.set(
    "api/v1/ballots",
    rewriting(() => JSON.stringify({ tracking_code: tracking, receipt: null })),
  );
  await phone.press("cast.again");
  assert((await phone.on("unconfirmed")).includes(en["cast.bad_receipt"]));
  meddlings.clear();
  await phone.press("cast.again");
  assert((await phone.on("receipt")).includes(tracking));
  assert(ballots().length >= 7);
  assert.equal(new Set(ballots()).size, 1);
  assert.equal(election.entries("ballot").length, 1);

  meddlings.set(
    "api/v1/ballots/" + tracking,
    rewriting((text) => text.replace(/("entry": ?)/g, "$11")),
  );
  await phone.press("action.finish");
  await phone.press("start.look_up");
  await phone.on("look_up");
  await phone.enter(tracking);
  await says(phone, en["find.bad_receipt"]);
  await phone.close();
});

test("lines that the fingerprint does not name are refused, and a revision's wording is shown", async (context) => {
  const election = new TestElection(oneQuestion, 3, ...quick);
  const { url, meddlings } = await served(context, election);
  const phone = await open(election.link(url, 0));
  await says(phone, en["refusal.not_open"]);
  const revised = { ...oneQuestion, title: "Summer trip" };
  election.run("edit", "board.db", "--definition", election.write("revised.json", JSON.stringify(revised)));
  election.open();
  await phone.press("action.try_again");
  await phone.on("marking");
  assert.equal(await phone.text("header p"), "Summer trip");

  const lines = election.boothLines();
  for (const change of [
    { election: lines.election.replace("Coast", "Coats") },
    { revision: lines.revision?.replace("Coast", "Coats") },
    { revision: null },
    { key: lines.key.replace('"data":"A', '"data":"B') },
    { open: lines.open.replace('"time":1', '"time":2') },
  ]) {
    meddlings.set(
      "api/v1/election",
      rewriting(() => JSON.stringify({ phase: "open", lines: { ...lines, ...change } })),
    );
    await phone.page.goto("about:blank");
    await phone.page.goto(election.link(url, 0));
    assert((await phone.on("notice")).includes(en["mismatch.text"]));
  }
  await phone.inspect("mismatch");
  meddlings.clear();
  await phone.page.goto(`${url}#${election.fingerprint.slice(0, 40)}`);
  assert((await phone.on("notice")).includes(en["mismatch.text"]));
  await phone.close();
});

test("a code that cannot vote is told why, and no code outlives its visit", async (context) => {
  const election = new TestElection(oneQuestion, "name\nAl\nBo\nCy\n", ...quick, "--reserve", "1").open();
  const { url } = await served(context, election);
  const phone = await open(election.link(url, 0).slice(0, -1));
  const { page } = phone;
  await says(phone, en["start.damaged_link"]);
  await phone.enter("not a code");
  assert.equal(await phone.text(".fault"), en["start.slip"]);
  await page.click("footer summary");
  assert((await phone.text("footer")).includes(en["page.plain_http"]));
  assert((await phone.text("footer")).replaceAll(" ", "").includes(election.fingerprint));
  await phone.inspect("start");

  election.run("vote", "board.db", "--code", election.code(1), "--choose", "Where to?=City", "--out", "1.ballot");
  election.run("cast", "board.db", "1.ballot");
  election.run("voter", "reissue", "board.db", "--name", "Cy");
  for (const [code, sentence] of [
    ["0004-1061-050R-3GG2-8A1C-60T3-GFFK", en["refusal.unknown_credential"]],
    [election.code(1), en["refusal.already_voted"]],
    [election.code(2), en["refusal.withdrawn"]],
  ] as const) {
    await phone.on("start");
    await phone.enter(code);
    await says(phone, sentence);
    await phone.press("action.start_again");
  }

  // A slip scanned into the open tab; then the Back button; then a phone left lying.
  await page.evaluate((link) => location.assign(link), election.link(url, 0));
  await phone.mark(0, "Coast");
  const session = await page.createCDPSession();
  const { entries, currentIndex } = await session.send("Page.getNavigationHistory");
  assert.deepEqual(
    new Set(entries.map((entry) => entry.url)),
    new Set(["about:blank", `${url}#${election.fingerprint}`]),
  );
  await page.goto("about:blank");
  // Asked of the browser: a script that leaves its own page may be destroyed before it answers.
  await session.send("Page.navigateToHistoryEntry", { entryId: at(entries, currentIndex).id });
  await phone.on("start");
  await phone.enter(election.code(0));
  await phone.mark(0, "Coast");
  await page.evaluate(() => {
    const later = Date.now() + 11 * 60_000;
    Date.now = () => later;
  });
  await page.keyboard.press("Shift");
  assert((await phone.on("start")).includes(en["start.idle"]));

  await phone.enter(election.code(0));
  await phone.mark(0, "Coast");
  await phone.review();
  election.run("close", "board.db");
  await phone.press("review.cast");
  assert.match(await phone.on("notice"), /not accepted\s+Voting has closed/);
  await phone.inspect("refused");
  await phone.press("action.start_again");
  assert((await phone.on("start")).includes(en["start.no_results_yet"]));
  await phone.inspect("closed");
  await phone.close();
});

test("names stay text in every language, and marks outlive a change of language", async (context) => {
  const names = [
    "<img src=x onerror=alert(1)>",
    "</script><script>alert(2)</script>",
    "{count} $& &amp;",
    "W".repeat(300),
    "שלום\u202e\x1b",
  ];
  const shown = [...names.slice(0, -1), "שלום\\u202e\\x1b"];
  const markup = '<a href="//elsewhere.invalid/">x</a>\n<style>*{display:none}</style>';
  const motion = { for: names[0], against: names[2], at_least: "1/2" };
  const contest = {
    name: names[1],
    description: markup,
    options: names.map((name) => ({ name, description: markup })),
    motion,
  };
  const election = new TestElection(
    { title: names[0], description: markup, contact: markup, contests: [contest] },
    2,
    ...quick,
  ).open();
  const phone = await open(election.link((await served(context, election)).direct, 0), "de-AT");
  const isText = async (screen: string, ...expected: string[]) => {
    const text = await phone.on(screen);
    for (const name of expected) assert(text.includes(name), name);
    assert.deepEqual(await phone.page.$$("body :is(img, script, style, a:not([download]))"), []);
    await phone.inspect("hostile-" + screen);
  };
  await isText("marking", de["mark.title"], markup, ...shown, `„${at(names, 2)}“`);
  await phone.mark(0, at(names, 0));
  await phone.page.select("header select", "pl");
  assert.equal(await phone.page.evaluate(() => document.documentElement.lang), "pl");
  await phone.review();
  await isText("review", pl["review.title"], at(names, 0));
  await phone.press("review.cast");
  await phone.on("receipt");
  election.count();
  await phone.press("action.finish");
  await phone.press("start.results");
  await isText("results", pl["results.passed"], ...shown);
  await phone.close();
});
