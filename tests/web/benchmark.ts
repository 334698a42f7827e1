// Times a vote among 10 options on a processor slowed four times: tests/web/run build/bin/ciphertally benchmark.ts
//
// Chromium's own throttling slows a page but not its workers. So the whole browser is stopped for three quarters of the
// time, and a fixed sum in the page shows what that came to.
import { spawn } from "node:child_process";
import { once } from "node:events";

import type { Browser } from "puppeteer-core";

import { at, range } from "../../app/web/src/ballot/lists";
import { TestElection } from "./support/election";
import { launchChromium, Phone } from "./support/phone";
import { python } from "./support/places";

const runs = 5;
const readingMs = 5000;

/** Until the function that it gives is called. The browser leads a process group of its own. */
function slow(browser: Browser): () => Promise<unknown> {
  const script = `
import os, select, signal, sys, time
while not select.select([sys.stdin], [], [], 0.002)[0]:
    os.killpg(int(sys.argv[1]), signal.SIGSTOP)
    time.sleep(0.0065)
    os.killpg(int(sys.argv[1]), signal.SIGCONT)`;
  const brake = spawn(python, ["-c", script, String(browser.process()?.pid)], {
    stdio: ["pipe", "inherit", "inherit"],
  });
  return () => {
    brake.stdin.end();
    return once(brake, "exit");
  };
}

function timeOfFixedSum(phone: Phone): Promise<number> {
  return phone.page.evaluate(() => {
    const start = performance.now();
    for (let i = 0, x = 3n; i < 200_000; i++) x = (x * x) % (2n ** 521n - 1n);
    return performance.now() - start;
  });
}

/** Marks the first option, and presses Review and Cast with no pause between. */
function timeOfCasting(phone: Phone): Promise<number> {
  return phone.page.evaluate(async () => {
    const shown = (selector: string) =>
      new Promise<HTMLElement>((resolve) => {
        const look = () => {
          const found = document.querySelector<HTMLElement>(selector);
          if (found) resolve(found);
        };
        new MutationObserver(look).observe(document.body, { childList: true });
        look();
      });
    (await shown(".option input")).click();
    (await shown("[name='mark.review']")).click();
    const cast = await shown("[name='review.cast']");
    const start = performance.now();
    cast.click();
    await shown("#receipt");
    return performance.now() - start;
  });
}

async function measure(browser: Browser, scheme: string): Promise<void> {
  const contests = [{ name: "Chair", options: range(10).map((i) => `Option ${i}`), min: 1 }];
  const election = new TestElection({ title: "Benchmark", contests }, 1000, "--scheme", scheme).open();
  const server = await election.serve();
  let voter = 0;
  for (const pauseMs of [readingMs, 0]) {
    const times = [];
    while (times.length < runs) {
      const phone = await Phone.open(browser, server.url + "icon.svg");
      const release = slow(browser);
      await phone.page.goto(election.link(server.url, voter++));
      await phone.on("marking");
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
      times.push(Math.round(await timeOfCasting(phone)));
      await release();
      await phone.close();
    }
    times.sort((x, y) => x - y);
    console.log(
      `${scheme}, Cast to receipt after ${pauseMs / 1000} s of reading: median ${at(times, runs >> 1)} ms, of ${times.join(" ")}`,
    );
  }
  if (scheme === "cl-hsm") await describeSetting(browser, server.url);
  server.stop();
}

async function describeSetting(browser: Browser, url: string): Promise<void> {
  const phone = await Phone.open(browser, url);
  await phone.on("start");
  await new Promise((resolve) => setTimeout(resolve, readingMs));
  const free = Math.min(await timeOfFixedSum(phone), await timeOfFixedSum(phone));
  const release = slow(browser);
  console.log(`The processor was slowed ${((await timeOfFixedSum(phone)) / free).toFixed(1)} times.`);
  await release();
  await phone.close();
  let bytes = 0;
  for (const name of ["", "booth.js", "worker.js", "booth.css", "icon.svg"]) {
    bytes += Number((await fetch(url + name)).headers.get("content-length"));
  }
  console.log(`The page and its files are sent as ${bytes} bytes.`);
}

void launchChromium().then(async (browser) => {
  for (const scheme of ["cl-hsm", "paillier"]) await measure(browser, scheme);
  await browser.close();
});
