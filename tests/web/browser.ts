// Opens the page in Chromium and in Firefox as a person would get it: copied alone to a folder, and read from there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, type ElementHandle, type Page, type Viewport, launch } from "puppeteer-core";

export const folder = mkdtempSync(join(tmpdir(), "minispot-page-"));
copyFileSync("build-web/minispot.html", join(folder, "minispot.html"));
export const address = pathToFileURL(join(folder, "minispot.html")).href;
export const nativeProgram = process.env.MINISPOT ?? "build/minispot";

export const laptop = { width: 1280, height: 800 };
export const phone = { width: 360, height: 740 };

export type BrowserName = "chromium" | "firefox";
const running = new Map<BrowserName, Promise<Browser>>();

function start(name: BrowserName): Promise<Browser> {
  const search = name === "chromium" ? "command -v chromium" : "command -v firefox-esr || command -v firefox";
  const executablePath =
    process.env[name.toUpperCase()] ?? execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
  // Chromium's sandbox does not start for root, as whom a container runs the tests.
  return name === "chromium"
    ? launch({ executablePath, args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] })
    : launch({ executablePath, browser: "firefox" });
}

/** Fails if the page throws, logs an error, or asks for anything but itself. */
export async function withPage(
  name: BrowserName,
  fragment: string,
  use: (page: Page) => Promise<void>,
  viewport: Viewport = laptop,
): Promise<void> {
  const browser = running.get(name) ?? start(name);
  running.set(name, browser);
  const page = await (await browser).newPage();
  const faults: string[] = [];
  page.setDefaultTimeout(60_000);
  page.on("request", (request) => {
    if (!request.url().startsWith(address) && !/^(blob|data|about):/.test(request.url())) faults.push(request.url());
  });
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  try {
    await page.setViewport(viewport);
    await page.goto(address + fragment);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await page.close();
  }
}

/** Declares one test for each browser. */
export function pageTest(
  title: string,
  fragment: string,
  use: (page: Page, browser: BrowserName) => Promise<void>,
  viewport?: Viewport,
): void {
  for (const name of ["chromium", "firefox"] as const) {
    test(`${name}: ${title}`, () => withPage(name, fragment, (page) => use(page, name), viewport));
  }
}

export async function finish(): Promise<void> {
  for (const browser of running.values()) await (await browser).close();
  rmSync(folder, { recursive: true });
}

// ---- What a person does and sees ----

export function text(page: Page, selector: string): Promise<string> {
  return page.evaluate((all) => [...document.querySelectorAll(all)].map((it) => it.textContent).join("\n"), selector);
}

export async function shows(page: Page, selector: string, ...parts: string[]): Promise<void> {
  const whole = await text(page, selector);
  for (const part of parts) assert.ok(whole.includes(part), `${selector} lacks "${part}" in: ${whole.slice(0, 600)}`);
}

export async function comesToShow(page: Page, selector: string, part = ""): Promise<void> {
  await page.waitForFunction(
    (all, wanted) => [...document.querySelectorAll(all)].some((it) => it.textContent.includes(wanted)),
    { polling: 20 },
    selector,
    part,
  );
}

export async function follow(page: Page, fragment: string): Promise<void> {
  await page.evaluate(
    (hash) =>
      new Promise<void>((done) => {
        addEventListener(
          "hashchange",
          () => {
            done();
          },
          { once: true },
        );
        location.hash = hash;
      }),
    fragment,
  );
}

export async function goBack(page: Page): Promise<void> {
  await page.evaluate(
    () =>
      new Promise<void>((done) => {
        addEventListener(
          "popstate",
          () => {
            done();
          },
          { once: true },
        );
        history.back();
      }),
  );
}

/** Clicks the last of the elements that have the label in their text. */
export async function click(page: Page, label: string, selector = "button"): Promise<void> {
  await comesToShow(page, selector, label);
  const found = await page.evaluateHandle(
    (all, wanted) => [...document.querySelectorAll(all)].filter((it) => it.textContent.includes(wanted)).at(-1),
    selector,
    label,
  );
  await (found as ElementHandle).click();
}

/** Replaces a field's text, as a paste does. */
export async function paste(page: Page, selector: string, pasted: string): Promise<void> {
  await page.evaluate(
    (one, value) => {
      const field = document.querySelector(one) as HTMLInputElement;
      field.focus();
      field.value = value;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    },
    selector,
    pasted,
  );
}

export function valueOf(page: Page, name: string): Promise<string> {
  return page.evaluate((one) => (document.querySelector(`[name="${one}"]`) as HTMLInputElement).value, name);
}
