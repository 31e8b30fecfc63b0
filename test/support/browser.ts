import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { serveClassroom } from '../../src/classroom/server.ts';
import { harness } from './harness.ts';
import { findProgram } from './programs.ts';

const executablePath = findProgram(
  'CHROMIUM_PATH',
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
);

/** Call once in a test file. Gives a `test` that skips without a browser, and a way to open the page. */
export function withBrowser() {
  let launching;
  afterAll(async () => (await launching)?.close());

  async function classroom(options) {
    const { rig, url } = await servedPage(options);
    launching ??= chromium.launch({ executablePath, args: ['--disable-gpu'] });
    const page = await (await launching).newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(10_000);
    const complaints = [];
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('request', (request) => request.url().startsWith(url) || complaints.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(complaints).toEqual([]);
    });
    await page.goto(url);
    return { rig, url, page, ...controlsOf(page) };
  }
  return { browserTest: test.skipIf(!executablePath), classroom };
}

export async function servedPage(options) {
  const rig = harness(options);
  const { url, stop } = await serveClassroom(await rig.open(), 0, rig.log);
  onTestFinished(async () => {
    await stop();
    await rig.backend.close();
    expect(rig.takeFaults()).toEqual([]);
  });
  return { rig, url };
}

function controlsOf(page) {
  const read = async () => ({ text: await page.locator('body').innerText() });
  /** Does something that loads a page, and reads that page. */
  const go = async (act) => {
    await Promise.all([page.waitForEvent('load'), act()]);
    return read();
  };
  const named = (name) => page.locator('button, a').filter({ hasText: new RegExp(`^\\s*${name}\\s*$`) });
  return {
    read,
    go,
    tile: (title) =>
      go(() => page.locator('.tiles button', { has: page.getByText(title, { exact: true }) }).click()),
    click: (name) => go(() => named(name).click()),
    focused: () => page.evaluate(() => document.querySelector(':focus')?.textContent ?? ''),
    scrolls: () =>
      page.evaluate(() => ({
        down: document.documentElement.scrollHeight > innerHeight,
        across: document.documentElement.scrollWidth > innerWidth,
      })),
    async violations() {
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    },
  };
}
