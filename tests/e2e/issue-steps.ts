import { expectPage } from '../support/browser';

/** Creates issues in order. Each is a title, or the fields of one. */
export async function addIssues({ admin, P }, ...issues) {
  const created = [];
  for (const issue of issues) {
    created.push(await admin.post(`${P}/issues/`, issue.name ? issue : { name: issue }));
  }
  return created;
}

/** For an address. In manual order, issues stand as `addIssues` has made them. */
export const MANUAL = 'order_by=sort_order';

export const item = (page, issue) => page.locator(`[data-issue-id="${issue.id}"]`);
export const group = (page, key) => page.locator(`[data-group-key="${key}"]`);
export const titles = (scope) => scope.locator('[data-issue-id] a');
export const peek = (page) => page.getByRole('region', { name: 'Issue preview' });

export async function synced(page) {
  await expectPage(page.getByRole('button', { name: 'Sync status: Synced' })).toBeVisible();
}

/** Searches the open picker and takes the best match. */
export async function pick(page, text) {
  await page.locator('[cmdk-input]').fill(text);
  await expectPage(page.getByRole('option', { selected: true })).toContainText(text);
  await page.keyboard.press('Enter');
}

/** Drags with the mouse to a height in the target: 0 is its top edge and 1 its bottom edge. */
export async function drag(source, target, height) {
  const { mouse } = source.page();
  await source.hover();
  const [from, to] = [await source.boundingBox(), await target.boundingBox()];
  await mouse.down();
  await mouse.move(from.x + from.width / 2 + 10, from.y + from.height / 2 + 5, { steps: 2 });
  await expectPage(source).toHaveCSS('opacity', '0.4');
  await mouse.move(to.x + to.width / 2, to.y + to.height * height, { steps: 4 });
  await mouse.up();
}

/** Picks one of the Display popover's choices, and closes it. */
export async function display(page, name, choice) {
  await page.getByRole('button', { name: 'Display' }).click();
  await page.getByRole('combobox', { name }).click();
  await pick(page, choice);
  await expectPage(page.locator('[cmdk-input]')).toBeHidden();
  await page.keyboard.press('Escape');
  await expectPage(page.getByRole('dialog')).toBeHidden();
}
