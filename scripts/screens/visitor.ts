import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { APIRequestContext, Browser, Page } from '@playwright/test';
import { Clicker } from './clicker';
import { LOOKS, pictureName, WIDE, type Look } from './looks';
import { findPageFaults } from './page-faults';
import type { Screen } from './screen-list';

const QUIET_MS = 250;
const PATIENCE_MS = 15_000;

/** One tab, which goes from screen to screen without loading the app again where it can. */
export class Visitor {
  readonly clicker: Clicker;
  private errors: string[] = [];
  private requests = 0;
  /** The first part of the address, while the tab shows a screen that it can simply leave. */
  private area: string | undefined;

  static async arrive(browser: Browser, baseURL: string, folder: string): Promise<Visitor> {
    const context = await browser.newContext({
      baseURL,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    context.setDefaultTimeout(PATIENCE_MS);
    // tsx wraps the functions that it compiles in this, also those that are sent to the browser.
    await context.addInitScript('globalThis.__name = (value) => value');
    return new Visitor(await context.newPage(), folder);
  }

  private constructor(
    private readonly page: Page,
    private readonly folder: string,
  ) {
    this.clicker = new Clicker(page);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error')
        this.errors.push(`${message.text()} ${message.location().url}`);
    });
    page.on('request', () => (this.requests += 1));
  }

  get request(): APIRequestContext {
    return this.page.request;
  }

  async enter(way: 'sign-in' | 'sign-up', email: string, password: string): Promise<void> {
    await this.request.post(`/auth/${way}/`, { data: { email, password }, failOnStatusCode: true });
  }

  /** Photographs a screen in each look, and resolves to its faults. */
  async inspect(screen: Screen): Promise<string[]> {
    const faults = new Map<string, string[]>();
    this.errors = [];
    try {
      await this.open(screen);
      for (const look of LOOKS) {
        for (const fault of await this.inspectLook(screen, look))
          faults.set(fault, [...(faults.get(fault) ?? []), look.name]);
      }
    } catch (error) {
      this.area = undefined;
      this.errors.push(String(error).split('\n', 3).join(' '));
    }
    return [
      ...[...faults].map(([fault, looks]) => `${fault} (${looks.join(', ')})`),
      ...new Set(this.errors.map((error) => `error: ${error}`)),
    ];
  }

  /** Clicks the screen's controls, and resolves to their faults. */
  async tryControls(screen: Screen): Promise<string[]> {
    this.errors = [];
    const open = (): Promise<void> => {
      this.area = undefined;
      return this.open(screen);
    };
    try {
      await open();
      const faults = await this.clicker.clickAll(open);
      // A form that is sent empty is rightly refused.
      const errors = this.errors.filter((error) => !/status of 4\d\d/.test(error));
      return [...faults, ...new Set(errors.map((error) => `error: ${error}`))];
    } catch (error) {
      return [`error: ${String(error).split('\n', 3).join(' ')}`];
    }
  }

  private async open({ path, steps }: Screen): Promise<void> {
    const { page } = this;
    await page.setViewportSize(WIDE);
    const [, area] = path.split(/[/?]/);
    if (area !== this.area || area === 'spaces') await page.goto(path);
    else await page.evaluate((address) => history.pushState({}, '', address), path);
    this.area = steps.length === 0 ? area : undefined;
    await this.settle();
    for (const step of steps) {
      await step(page);
      await this.settle();
    }
    await page.mouse.move(0, 0);
  }

  private async settle(): Promise<void> {
    let seen;
    do {
      seen = this.requests;
      await this.page.locator('h1, h2, [role=dialog]').first().waitFor({ state: 'attached' });
      await this.page.getByLabel('Loading', { exact: true }).first().waitFor({ state: 'hidden' });
      await this.page.waitForTimeout(QUIET_MS);
    } while (seen !== this.requests);
  }

  private async inspectLook(screen: Screen, look: Look): Promise<string[]> {
    const { page } = this;
    await page.setViewportSize(look.size);
    await page.emulateMedia({ colorScheme: look.theme });
    await page.locator(`html[data-theme=${look.theme}]`).waitFor();
    await page.waitForTimeout(QUIET_MS);
    await page.screenshot({ path: join(this.folder, pictureName(screen.name, look)) });

    // The themes differ in their colours alone, and the widths in all but their colours.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const colorRules = ['color-contrast', 'link-in-text-block'];
    if (look.name === 'narrow-dark') return [];
    if (look.name === 'wide-dark') axe.withRules(colorRules);
    if (look.name === 'narrow-light') axe.disableRules(colorRules);
    const findings = (await axe.analyze()).violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 200)}`);
    return look.theme === 'dark'
      ? findings
      : [...findings, ...(await page.evaluate(findPageFaults))];
  }
}
