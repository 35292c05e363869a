import { LIMITS, newId, PRIVATE_PAGE } from '@slipway/shared-types';
import { beforeAll, describe, expect, test } from 'vitest';
import { referenceTo } from '../support/markup';
import { createProject, createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team;
beforeAll(async () => {
  team = await createTeam(server);
});

/** A project of its own, with shorthands for its pages. */
async function wiki() {
  const { admin, member, guest } = team;
  const place = await createProject(team, {}, [
    [member, 15],
    [guest, 5],
  ]);
  const url = (page, rest = '') => `${place.P}/pages/${page.id}/${rest}`;
  const add = (name, parent, fields = {}, by = admin) =>
    by.post(`${place.P}/pages/`, { name, parent_id: parent?.id ?? null, ...fields });
  async function tree(by = admin, list = 'pages') {
    const pages = (await by.get(`${place.P}/${list}/`)).toSorted(
      (a, b) => a.sort_order - b.sort_order,
    );
    const isTop = (page) => !pages.some(({ id }) => id === page.parent_id);
    const draw = (page) => {
      const inside = pages.filter((other) => other.parent_id === page.id).map(draw);
      return inside.length > 0 ? `${page.name}(${inside.join(' ')})` : page.name;
    };
    return pages.filter(isTop).map(draw).join(' ');
  }
  return { ...team, ...place, url, add, tree };
}

describe('the tree', () => {
  test('pages are placed inside and before each other, also sixty times in one gap', async () => {
    const { admin, url, add, tree } = await wiki();
    const [a, b, c] = [await add('a'), await add('b'), await add('c')];
    await admin.post(url(await add('d'), 'move/'), { parent_id: a.id });
    await add('e', a);
    for (let round = 0; round < 30; round += 1) {
      await admin.post(url(c, 'move/'), { parent_id: null, before_id: b.id });
      await admin.post(url(b, 'move/'), { parent_id: null, before_id: c.id });
    }
    expect(await tree()).toBe('a(d e) b c');
    expect(
      new Set(
        (await admin.get(url(a).replace(`${a.id}/`, ''))).map(
          (page) => `${page.parent_id}${page.sort_order}`,
        ),
      ).size,
    ).toBe(5);
  });

  test('a loop, another project’s page and a hidden page are refused as parents', async () => {
    const { admin, member, W, url, add } = await wiki();
    const top = await add('top');
    const low = await add('low', await add('middle', top));
    const refusal = async (parent, by = admin) =>
      (await by.call('POST', url(top, 'move/'), { parent_id: parent.id })).body.error;
    expect(await refusal(low)).toMatch(/inside itself/);
    expect(await refusal(top)).toMatch(/inside itself/);
    expect(await refusal(await admin.post(`${W}/pages/`))).toMatch(/page of this project/);
    const secret = await add('secret', null, { access: PRIVATE_PAGE });
    expect(await refusal(secret, member)).toBe(await refusal({ id: newId() }, member));
  });

  test('a branch cannot be moved past the deepest level', async () => {
    const { admin, url, add } = await wiki();
    let deep;
    for (let level = 1; level < LIMITS.nesting; level += 1) deep = await add('deep', deep);
    const branch = await add('branch');
    await add('leaf', branch);
    const { body } = await admin.call('POST', url(branch, 'move/'), { parent_id: deep.id });
    expect(body.error).toMatch(/at most 100 levels/);
  });

  test('a child that was moved out survives the deletion of its old parent', async () => {
    const { admin, url, add, tree } = await wiki();
    const parent = await add('parent');
    const [moved, stayed] = [await add('moved', parent), await add('stayed', parent)];
    await add('below', stayed);
    await admin.post(url(moved, 'move/'), { parent_id: null });
    await admin.delete(url(parent));
    expect(await tree()).toBe('moved');
    await admin.post(url(parent, 'restore/'));
    expect(await tree()).toBe('parent(stayed(below)) moved');
  });

  test('other people’s sub-pages outlive a member’s deletion, and return on a restore', async () => {
    const { admin, member, url, add, tree } = await wiki();
    const mine = await add('mine', await add('top'), {}, member);
    await add('theirs', mine);
    await add('secret', mine, { access: PRIVATE_PAGE });
    await member.delete(url(mine));
    expect(await tree()).toBe('top(theirs secret)');
    await admin.post(url(mine, 'restore/'));
    expect(await tree()).toBe('top(mine(theirs secret))');
    expect(await tree(member)).toBe('top(mine(theirs))');
  });

  test('a page whose parent is gone is restored to the top', async () => {
    const { admin, url, add } = await wiki();
    const parent = await add('parent');
    const child = await add('child', parent);
    await admin.delete(url(child));
    await admin.delete(url(parent));
    expect(await admin.post(url(child, 'restore/'))).toMatchObject({ parent_id: null });
  });

  test('the archive takes a branch, and gives back only what it took then', async () => {
    const { admin, url, add, tree } = await wiki();
    const parent = await add('parent');
    const [earlier] = [await add('earlier', parent), await add('with', parent)];
    await admin.post(url(earlier, 'archive/'));
    await admin.post(url(parent, 'archive/'));
    expect([await tree(), await tree(admin, 'archived-pages')]).toEqual([
      '',
      'parent(earlier with)',
    ]);
    await admin.delete(url(parent, 'archive/'));
    expect([await tree(), await tree(admin, 'archived-pages')]).toEqual([
      'parent(with)',
      'earlier',
    ]);
  });

  test('a sub-page of a private page starts private', async () => {
    const { member, add, tree } = await wiki();
    await add('child', await add('secret', null, { access: PRIVATE_PAGE }));
    expect([await tree(), await tree(member)]).toEqual(['secret(child)', '']);
  });
});

test.each([
  ['lock', /locked/],
  ['archive', /archived/],
])('after %s not even the owner changes title or text', async (action, reason) => {
  const { admin, url, add } = await wiki();
  const page = await add('Plan', null, { description_html: '<p>Kept</p>' });
  const [version] = await admin.get(url(page, 'versions/'));
  await admin.post(url(page, `${action}/`));
  const description_html = '<p>Changed</p>';
  for (const answer of [
    await admin.call('PATCH', url(page), { name: 'Other' }),
    await admin.call('PATCH', url(page), { description_html, access: PRIVATE_PAGE }),
    await admin.call('PATCH', url(page, 'description/'), { description_html }),
    await admin.call('POST', url(page, `versions/${version.id}/restore/`)),
  ]) {
    expect(answer).toMatchObject({ status: 403, body: { error: expect.stringMatching(reason) } });
  }
  const read = await admin.get(url(page));
  expect(read).toMatchObject({ name: 'Plan', access: 0, description_html: '<p>Kept</p>' });
  expect((await admin.call('PATCH', url(page), read)).status).toBe(200);
});

test('a deleted label leaves pages, and another project’s is refused', async () => {
  const { admin, W, P, url, add } = await wiki();
  const label = await admin.post(`${P}/issue-labels/`, { name: 'Spec' });
  const foreign = await admin.post(`${team.P}/issue-labels/`, { name: newId() });
  const page = await add('Plan', null, { label_ids: [label.id] });
  const wide = await admin.post(`${W}/pages/`, { label_ids: [label.id, foreign.id] });
  expect((await admin.call('PATCH', url(page), { label_ids: [foreign.id] })).status).toBe(400);
  await admin.delete(`${P}/issue-labels/${label.id}/`);
  expect((await admin.get(url(page))).label_ids).toEqual([]);
  expect((await admin.get(`${W}/pages/${wide.id}/`)).label_ids).toEqual([foreign.id]);
});

test('a duplicate has the text and the look, but is its maker’s and unlocked', async () => {
  const { member, url, add } = await wiki();
  const fields = { color: '#336699', description_html: '<p>Text</p>' };
  const page = await add('x'.repeat(LIMITS.name), null, { ...fields, is_locked: true });
  expect(await member.post(url(page, 'duplicate/'))).toMatchObject({
    ...fields,
    name: `${'x'.repeat(LIMITS.name - 7)} (copy)`,
    owned_by: member.id,
    is_locked: false,
  });
});

test('backlinks name the pages and issues that the caller may read, while they link', async () => {
  const { admin, member, P, url, add } = await wiki();
  const target = await add('target');
  const description_html = `<p>${referenceTo('page', target)}</p>`;
  const open = await add('open', null, { description_html });
  await add('secret', null, { description_html, access: PRIVATE_PAGE });
  const issue = await admin.post(`${P}/issues/`, { name: 'issue', description_html });
  const names = async (by) =>
    Object.values(await by.get(url(target, 'backlinks/'))).flatMap((rows) =>
      rows.map((row) => row.name).toSorted(),
    );
  expect(await names(admin)).toEqual(['open', 'secret', 'issue']);
  expect(await names(member)).toEqual(['open', 'issue']);
  await admin.patch(url(open), { description_html: '' });
  await admin.patch(`${P}/issues/${issue.id}/`, { description_html: '' });
  expect(await names(member)).toEqual([]);
});

test('a workspace’s page is found by its text, by members only', async () => {
  const { admin, member, guest, W, P } = team;
  await admin.post(`${W}/pages/`, { name: 'Handbook', description_html: '<p>Quayside rules</p>' });
  const found = async (by, base) => (await by.get(`${base}/search/?search=quays`)).results.page;
  expect(await found(member, W)).toMatchObject([{ name: 'Handbook', excerpt: 'Quayside rules' }]);
  expect([await found(guest, W), await found(member, P)]).toEqual([[], []]);
});

test('an export links to what its reader may see, and names nothing else', async () => {
  const { admin, member, P, project, url, add } = await wiki();
  const issue = await admin.post(`${P}/issues/`, { name: 'Fix <pump>' });
  const secret = await add('Secret', null, { access: PRIVATE_PAGE });
  const description_html = `<p>${referenceTo('issue', issue)} and ${referenceTo('page', secret)}</p>`;
  const page = await add('Plan: <b>/2027', null, { description_html });
  const key = `${project.identifier}-1`;

  const markdown = await member.call('GET', url(page, 'export/'));
  expect(markdown.headers.get('Content-Disposition')).toBe(
    'attachment; filename="Plan- -b--2027.md"',
  );
  expect(markdown.body).toBe(
    `# Plan: \\<b>/2027\n\n[${key} Fix \\<pump>](${server.url}/${team.slug}/browse/${key}) and \\[not available]\n`,
  );
  const html = await admin.get(url(page, 'export/?format=html'));
  expect(html).toContain('<h1>Plan: &lt;b&gt;/2027</h1>');
  expect(html).toContain(`/pages/${secret.id}">Secret</a>`);
});
