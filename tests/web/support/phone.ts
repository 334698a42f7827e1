import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";

import axe from "axe-core";
import { type Browser, type ElementHandle, launch, type Page } from "puppeteer-core";

import { at } from "../../../app/web/src/ballot/lists";
import type { Key } from "../../../app/web/src/view/text";
import { scratchFolder } from "./places";
import { plainHost } from "./proxy";

/** Only a limit for a test that has failed: every wait ends on a condition. */
const patienceMs = 120_000;

export function launchChromium(): Promise<Browser> {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return launch({
    executablePath: process.env.CIPHERTALLY_CHROMIUM ?? onPath(),
    userDataDir: scratchFolder(),
    pipe: true,
    timeout: patienceMs,
    args: [
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      "--disable-gpu",
      "--disable-quic",
      "--disable-component-update",
      "--no-proxy-server",
      `--host-resolver-rules=MAP ${plainHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}

/** One voter's browser, 360 pixels wide, with a profile of its own. */
export class Phone {
  /** What no test expects: an exception, a breach of the content security policy, a dialog, or a request elsewhere. */
  private readonly troubles: string[] = [];

  private constructor(readonly page: Page) {}

  static async open(browser: Browser, link: string, language = "en"): Promise<Phone> {
    const phone = new Phone(await (await browser.createBrowserContext()).newPage());
    const { page, troubles } = phone;
    const home = new URL(".", link).href;
    page.setDefaultTimeout(patienceMs);
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
    page.on("request", (request) => request.url().startsWith(home) || troubles.push(request.url()));
    page.on(
      "console",
      (message) =>
        message.text().startsWith("Failed to load resource") ||
        message.type() !== "error" ||
        troubles.push(message.text()),
    );
    await page.setViewport({ width: 360, height: 740, deviceScaleFactor: 2, isMobile: true, hasTouch: true });
    await (
      await page.createCDPSession()
    ).send("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage: language });
    await page.goto(link);
    return phone;
  }

  /** Waits for a screen, and gives its text. */
  async on(screen: string): Promise<string> {
    await this.page.waitForSelector("main#" + screen);
    return this.text("main");
  }

  async text(selector: string): Promise<string> {
    const found = await this.page.waitForSelector(selector);
    return (await found?.evaluate((node) => (node as HTMLElement).innerText)) ?? "";
  }

  /** A locator tries again if the page redraws the button just then. */
  async press(label: Key): Promise<void> {
    await this.page.locator(`button[name="${label}"]`).setWaitForStableBoundingBox(false).click();
  }

  async enter(typed: string): Promise<void> {
    await retype(await this.find("main input"), typed);
    await this.page.keyboard.press("Enter");
  }

  /** Ticks an option, or gives it a mark, with whatever control it has. */
  async mark(contest: number, option: string, mark = 1): Promise<void> {
    await this.on("marking");
    const rows = await at(await this.page.$$(".contest"), contest).$$(".option");
    const names = await Promise.all(rows.map((row) => row.$eval("bdi, em", (name) => name.textContent)));
    const row = at(rows, names.indexOf(option));
    const [select, field, step] = [await row.$("select"), await row.$("[type=text]"), await row.$(`[value="${mark}"]`)];
    if (select) await select.select(String(mark));
    else if (field) await retype(field, String(mark));
    else await (step ?? row).click();
  }

  /** From the marking screen to the tracking code. */
  async review(): Promise<string> {
    await this.press("mark.review");
    return this.text("#review .tracking");
  }

  /** Presses a button that saves a file, and gives the file's path. */
  async save(label: Key): Promise<string> {
    const downloadPath = scratchFolder();
    const session = await this.page.browser().target().createCDPSession();
    const browserContextId = this.page.browserContext().id ?? "";
    await session.send("Browser.setDownloadBehavior", {
      behavior: "allow",
      downloadPath,
      browserContextId,
      eventsEnabled: true,
    });
    let name = "";
    session.on("Browser.downloadWillBegin", ({ suggestedFilename }) => (name = suggestedFilename));
    const ended = new Promise((resolve) =>
      session.on("Browser.downloadProgress", ({ state }) => state === "inProgress" || resolve(state)),
    );
    await this.press(label);
    assert.equal(await ended, "completed");
    return join(downloadPath, name);
  }

  async upload(path: string): Promise<void> {
    await ((await this.find("[type=file]")) as ElementHandle<HTMLInputElement>).uploadFile(path);
    await this.press("review.cast");
  }

  /** Checks the screen with axe-core in light and dark, and that it fits. CIPHERTALLY_PICTURES names a folder for pictures. */
  async inspect(name: string): Promise<void> {
    const { page } = this;
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    for (const value of ["dark", "light"]) {
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const findings = await page.evaluate(async (dark) => {
        const options = {
          preload: false,
          ...(dark ? { runOnly: ["color-contrast"] } : { rules: { "target-size": { enabled: true } } }),
        };
        const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(options);
        return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
      }, value === "dark");
      assert.deepEqual(findings, [], `${name}, ${value}`);
      const folder = process.env.CIPHERTALLY_PICTURES;
      if (folder) await page.screenshot({ path: join(folder, `${name}-${value}.png`), fullPage: true });
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }

  /** Fails if anything went wrong on the way, or the browser keeps anything. */
  async close(): Promise<void> {
    const kept = await this.page.evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      (await indexedDB.databases()).length,
      window.name.length,
    ]);
    assert.deepEqual(kept, [0, 0, 0, 0]);
    assert.deepEqual(await this.page.browserContext().cookies(), []);
    await this.page.browserContext().close();
    assert.deepEqual(this.troubles, []);
  }

  private async find(selector: string): Promise<ElementHandle> {
    return (await this.page.waitForSelector(selector)) ?? assert.fail(selector);
  }
}

async function retype(field: ElementHandle, typed: string): Promise<void> {
  await field.evaluate((input) => (input as HTMLInputElement).select());
  await field.type(typed);
}
