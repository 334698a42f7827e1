import { after, before, type TestContext } from "node:test";

import type { Browser } from "puppeteer-core";

import type { TestElection } from "./election";
import { launchChromium, Phone } from "./phone";
import { startProxy } from "./proxy";

/** One Chromium for a file's tests. Gives a way to open a link on a new phone. */
export function withChromium(): (link: string, language?: string) => Promise<Phone> {
  let browser: Browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());
  return (link, language) => Phone.open(browser, link, language);
}

/** The election's real server until the test ends: at `direct`, and at `url` behind a proxy. */
export async function served(context: TestContext, election: TestElection) {
  const server = await election.serve();
  context.after(server.stop);
  const proxy = await startProxy(server.url);
  context.after(proxy.stop);
  return { ...proxy, direct: server.url };
}

export const oneQuestion = {
  title: "Class trip",
  contests: [{ name: "Where to?", options: ["Coast", "Forest", "City"], min: 1 }],
};
