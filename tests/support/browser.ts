import { expect as playwrightExpect } from '@playwright/test';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../../scripts/browser';

const PATIENCE_MS = 30_000;
/** A test's page closes before optimising its code has paid off. */
const SHORT_LIVED =
  '--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32';

const HAS_BEEN_HERE = `if (location.host) localStorage.setItem('slipway:has-loaded', 'true')`;

/** Playwright's assertions, which wait for the page to get there. */
export const expectPage = playwrightExpect.configure({ timeout: PATIENCE_MS });

/** For a test that goes offline. Storing the whole app takes a while, so the others do without. */
export const WITH_WORKER = { serviceWorkers: 'allow' };

const breaksPolicy = (message) => message.text().includes('Content Security Policy');

/**
 * One browser for a file. A test fails if a page throws, or logs a message that `isFault`: by
 * default, a breach of the content security policy.
 */
export function useBrowser(isFault = breaksPolicy) {
  let browser;
  let contexts = [];
  let faults = [];

  beforeAll(async () => {
    browser = await launchBrowser(SHORT_LIVED);
  });
  afterEach(async ({ task }) => {
    const pages =
      task.result?.state === 'fail' ? contexts.flatMap((context) => context.pages()) : [];
    for (const [index, page] of pages.entries()) {
      await page.screenshot({
        path: `test-results/${task.name.replaceAll(/\W+/g, '-')}-${index}.png`,
      });
    }
    await Promise.all(contexts.map((context) => context.close()));
    const found = faults;
    [contexts, faults] = [[], []];
    expect(found).toEqual([]);
  });
  afterAll(() => browser.close());

  /**
   * A browser profile of its own, at `path`, signed in if the person is. Options are Playwright's.
   * Unless `isNew`, it has been here before, and so has all of the app before it draws.
   */
  return async function open(person, path, { isNew, ...options } = {}) {
    const baseURL = options.baseURL ?? person.server.url;
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      baseURL,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => {
      if (isFault(message)) faults.push(`${message.text()} (${message.location().url})`);
    });
    await context.addCookies(
      [...person.cookies].map(([name, value]) => ({ name, value, url: `${baseURL}/` })),
    );
    if (!isNew) await context.addInitScript(HAS_BEEN_HERE);
    const page = await context.newPage();
    await page.goto(baseURL + path);
    return page;
  };
}
