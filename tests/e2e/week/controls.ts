export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const sidebar = (page) => page.getByRole('navigation', { name: 'Workspace' });
export const rowsOf = (page, name) =>
  page.getByRole('list', { name, exact: true }).getByRole('listitem');

export const column = (page, name) => page.getByRole('list', { name, exact: true });

/** An issue's row or card, by its title. */
export const issue = (scope, title) =>
  scope.locator('[data-issue-id]').filter({ has: link(scope.page?.() ?? scope, title) });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Into the field that a picker or dialog is about to focus. */
export async function type(page, text) {
  await page.locator(':is(input, textarea):focus').pressSequentially(text);
}

export async function submit(scope, name, text) {
  await field(scope, name).fill(text);
  await field(scope, name).press('Enter');
}

export async function choose(page, name, option) {
  await page.getByRole('combobox', { name, exact: true }).click();
  await page.getByRole('option', { name: option }).click();
}

/** By the sidebar. `section` is one of the project's settings. */
export async function goTo(page, project, place, section) {
  const places = sidebar(page).getByRole('list', { name: project, exact: true });
  if (!(await places.isVisible())) await sidebar(page).getByText(project, { exact: true }).click();
  await places.getByRole('link', { name: place }).click();
  if (section) await link(page.getByRole('navigation', { name: 'Settings' }), section).click();
}

export async function goToSettings(page, section) {
  await link(page, 'Workspace settings').click();
  await link(page.getByRole('navigation', { name: 'Settings' }), section).click();
}
