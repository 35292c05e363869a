import AxeBuilder from '@axe-core/playwright';
import { expect } from 'vitest';
import { expectPage } from '../support/browser';

const THEMES = ['light', 'dark'];

/** Checks what is on screen in both themes, once `landmark` shows that it has loaded. */
export async function expectAccessible(page, landmark) {
  await expectPage(landmark.first()).toBeVisible();
  for (const colorScheme of THEMES) {
    await page.emulateMedia({ colorScheme });
    await expectPage(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    // The themes differ in their colours alone.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const findings = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    expect.soft(findings, `${page.url()}, ${colorScheme}`).toEqual([]);
  }
}
