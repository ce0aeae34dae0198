import { existsSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import axe from 'axe-core';
import { type Browser, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { ADMIN_KEY } from './storage.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

function findChromium(): string {
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('These tests need Chromium. Put it on PATH, or give its path in CHROMIUM.');
  return found;
}

interface Visit {
  /** Null to arrive signed out. */
  key?: string | null;
  program?: string;
  locale?: 'en-GB' | 'zh-CN';
  width?: number;
  /** Statuses that the test provokes. Chromium logs every refused request as an error. */
  refusals?: number[];
  /** One that the test sends the page to. */
  otherOrigin?: string;
}

/** Collects console errors, uncaught exceptions, breaches of the security policy and requests to other hosts. */
async function watch(page: Page, origins: string[], refusals: number[]): Promise<string[]> {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(`Uncaught: ${error.message}`));
  page.on('console', (message) => {
    const status = /^Failed to load resource: .* status of (\d+)/.exec(message.text())?.[1];
    if (message.type() === 'error' && !refusals.includes(Number(status)))
      faults.push(`${message.text()} ${message.location().url}`);
  });
  page.on('request', (request) => {
    if (!request.url().startsWith('data:') && !origins.includes(new URL(request.url()).origin))
      faults.push(`Another host: ${request.url()}`);
  });
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      console.error(`Policy: ${event.violatedDirective} ${event.blockedURI}`),
    ),
  );
  return faults;
}

/** Chromium for the tests of one file. It gives `open`, whose page fails the test on any fault that `watch` sees. */
export function useBrowser(urlOf: () => string) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
  });
  afterAll(() => browser?.close());

  return async function open(address: string, visit: Visit = {}): Promise<Page> {
    const { key = ADMIN_KEY, program, locale = 'en-GB', width = 1360, refusals = [] } = visit;
    const context = await browser.newContext({
      baseURL: urlOf(),
      locale,
      viewport: { width, height: 900 },
      reducedMotion: 'reduce',
    });
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    const faults = await watch(page, [new URL(urlOf()).origin, visit.otherOrigin], refusals);
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(key === null ? address : `${address}#${new URLSearchParams({ key, ...(program && { program }) })}`);
    return page;
  };
}

/** Waits for the page to load, and fails on a serious accessibility finding or sideways scrolling. With SCREENSHOTS set to a folder, it saves `name`.png there. */
export async function inspect(page: Page, name: string): Promise<void> {
  await page.locator('h1').waitFor();
  await expect.poll(() => page.locator('[aria-busy=true]').count(), { timeout: 60_000 }).toBe(0);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const folder = process.env.SCREENSHOTS;
  if (folder) {
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
  }
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  expect(serious, name).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
    `${name} is too wide`,
  ).toBeLessThanOrEqual(0);
}
