import type { ElementHandle, Page } from '@playwright/test';
import { describePage, findControls, type Control } from './controls';

const LOOKS = 20;
const LOOK_MS = 100;
const LAYER = '[role$=dialog], [role=menu]';
/** A screen's control, and one in the menu or dialog that it opens. */
const DEPTH = 2;
/** These would take away the screens that follow, or lead to where the screen opens anyway. */
const SPARED = /^(Sign out|Deactivate|Leave|Today$)/;
/** In a dialog these confirm what cannot be undone. */
const FINAL = /^(Delete|Remove|Archive|Unpublish|Renew)/;

/** Clicks each kind of control once, wherever it is first met, and tells of those that do nothing. */
export class Clicker {
  count = 0;
  private readonly tried = new Set<string>();
  /** Requests, pushes, downloads, file choosers and new tabs. */
  private signs = 0;
  private writes = 0;

  constructor(private readonly page: Page) {
    const note = (): number => (this.signs += 1);
    page.on('request', note).on('download', note).on('filechooser', note);
    page.on('popup', (tab) => note() && void tab.close());
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        if (String(payload).includes('["push"')) this.writes += 1;
      }),
    );
  }

  async clickAll(open: () => Promise<void>, trail: Control[] = []): Promise<string[]> {
    const { page } = this;
    const faults: string[] = [];
    const isInDialog = await page.getByRole('dialog').first().isVisible();
    let isFresh = true;
    for (const control of await page.evaluate(findControls, undefined)) {
      const key = [trail.at(-1)?.key.split(',', 1), control.key].join();
      const isFinal = isInDialog && FINAL.test(control.name);
      if (this.tried.has(key) || SPARED.test(control.name) || isFinal) continue;
      if (!isFresh) {
        await open();
        for (const step of trail) await this.click(step);
      }
      isFresh = false;
      const [layers, writes] = [await page.locator(LAYER).count(), this.writes];
      const outcome = await this.click(control);
      if (outcome === 'gone') continue;
      this.tried.add(key);
      this.count += 1;
      const path = [...trail, control];
      if (outcome !== 'live')
        faults.push(`${outcome}: ${path.map(({ name }) => `“${name}”`).join(' → ')}`);
      if (await page.getByText('Yikes!').isVisible()) faults.push(`crash: “${control.name}”`);
      const isOpening = (await page.locator(LAYER).count()) > layers || trail.length > 0;
      if (this.writes > writes) await this.undo();
      else if (isOpening && path.length < DEPTH) faults.push(...(await this.clickAll(open, path)));
    }
    return faults;
  }

  private async click({
    key,
  }: Control): Promise<'live' | 'gone' | 'dead control' | 'covered control'> {
    const { page } = this;
    await page.evaluate('window.control = null');
    await page.evaluate(findControls, key);
    const element = (
      await page.evaluateHandle('window.control')
    ).asElement() as ElementHandle<Element> | null;
    await element?.evaluate((one) => one.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    const box = await element?.boundingBox();
    if (!element || !box) return 'gone';
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await page.mouse.move(point.x, point.y);
    await page.waitForTimeout(LOOK_MS);
    if (!(await element.isVisible())) return 'gone';
    // A submenu opens when it is pointed at.
    if (await element.evaluate((one) => one.matches('[role=menuitem][aria-expanded=true]')))
      return 'live';
    const describe = (): Promise<string> =>
      element.evaluate(describePage).catch(() => 'another page');
    const [before, signs] = [await describe(), this.signs + this.writes];
    await page.mouse.click(point.x, point.y);
    for (let look = 0; look < LOOKS; look += 1) {
      await page.waitForTimeout(LOOK_MS);
      if (this.signs + this.writes === signs && (await describe()) === before) continue;
      await page.waitForTimeout(3 * LOOK_MS);
      return 'live';
    }
    const isHit = await element.evaluate(
      (one, { x, y }) => one.contains(document.elementFromPoint(x, y)),
      point,
    );
    return isHit ? 'dead control' : 'covered control';
  }

  private async undo(): Promise<void> {
    const { page } = this;
    if (await page.locator(LAYER).first().isVisible()) await page.keyboard.press('Escape');
    await page.evaluate('document.activeElement?.blur()');
    await page.keyboard.press('Control+z');
    await page.waitForTimeout(3 * LOOK_MS);
  }
}
