import { MongoClient } from 'mongodb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { JOBS } from '../../../api/src/core/jobs/job-failures';
import { Mirror, RepositorySync } from '../../../api/src/features/code-hosts/mirror/sync-rows';
import {
  exampleOf,
  GITHUB_TOKEN,
  GitHubStandIn,
  REPOSITORY,
  sendGitHubEvent,
} from '../../stand-ins/github';
import { connected, minute } from './connected';

const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

async function syncing(server, prepare) {
  const github = await GitHubStandIn.start();
  const team = await connected(server, 'github', github.url);
  const { admin, W, P, hook, workspace } = team;
  const path = `${P}/workspace-integrations/${hook.id}/github-repository-sync/`;
  onTestFinished(async () => {
    await admin.delete(path);
    github.stop();
  });
  await prepare?.(github, team);
  await admin.patch(`${W}/workspace-integrations/${hook.id}/`, { token: GITHUB_TOKEN });
  const start = () => admin.post(path, { repository: `${REPOSITORY.owner}/${REPOSITORY.repo}` });
  await start();
  github.webhook = hook;

  /** Waits until neither side has anything left to tell the other. */
  const settled = () =>
    until(async () => {
      const services = server.services;
      const delivered = (await Promise.all(github.deliveries)).length;
      const position = services.follower.position(workspace.id);
      const cursor = await services.database.db
        .collection('log_cursors')
        .findOne({ _id: `${workspace.id}:repository sync` });
      expect(cursor.seq).toBe(position);
      expect(
        await services.tables.list(RepositorySync, workspace.id, { where: { is_due: true } }),
      ).toEqual([]);
      expect([github.deliveries.length, services.follower.position(workspace.id)]).toEqual([
        delivered,
        position,
      ]);
    });
  await settled();
  return {
    ...team,
    github,
    path,
    start,
    settled,
    issues: async () => (await admin.get(`${P}/issues/?order_by=created_at&per_page=1000`)).results,
    commentsOf: async ({ id }) =>
      (await admin.get(`${P}/issues/${id}/comments/`)).map((row) => row.comment_stripped),
  };
}

export function testRepositorySync(server) {
  test('brings in every issue but no pull request, and nothing twice after a stop', async () => {
    const {
      admin,
      W,
      hook,
      github,
      path,
      start,
      settled,
      issues,
      read,
      groupOf,
      commentsOf,
      status,
    } = await syncing(server, async (remote, { create }) => {
      await create('From before');
      const old = { updated_at: minute(10) };
      remote.addIssue({ title: 'Old', body: '**Bold** <script>alert(1)</script>', ...old });
      remote.addIssue({ title: 'Dropped', state: 'closed', state_reason: 'not_planned', ...old });
      for (let n = 0; n < 100; n += 1)
        remote.addIssue({ title: 'A request', pull_request: {}, ...old });
      remote.addIssue({ title: 'On the next page' });
      remote.addComment(1, { body: 'Still here', ...old });
      remote.addComment(3, { body: 'On a request', ...old });
    });
    const all = await issues();
    expect(all.map(({ name }) => name)).toEqual([
      'From before',
      'Old',
      'Dropped',
      'On the next page',
    ]);
    expect((await read(all[1])).description_html).toMatch(
      /^<p><strong>Bold<\/strong>(?!.*<script)/,
    );
    expect(await groupOf(all[2])).toBe('cancelled');

    const refusalOf = async (...call) => (await admin.call(...call)).body.error;
    expect(await refusalOf('POST', path, { repository: 'no/such' })).toContain('404');
    expect(await refusalOf('POST', path, { repository: 'a/..' })).toContain('owner/name');
    expect(
      await refusalOf('PATCH', `${W}/workspace-integrations/${hook.id}/`, { token: 'wrong' }),
    ).toContain('Bad credentials');
    await admin.delete(path);
    await start();
    await settled();
    expect(await issues()).toHaveLength(4);
    expect(await commentsOf(all[1])).toEqual([
      expect.stringMatching(/^octocat on GitHub:\s+Still here$/),
    ]);
    expect(github.writes).toEqual([]);
    expect((await status()).last_error).toBeNull();
  });

  test('mirrors changes both ways, and sends none back', async () => {
    const {
      admin,
      member,
      P,
      states,
      github,
      settled,
      issues,
      create,
      read,
      groupOf,
      linksOf,
      commentsOf,
    } = await syncing(server);
    const { issues: api } = github.octocat;
    const issue = await create('Ours', { description_html: '<p><u>Some</u> <em>text</em></p>' });
    const comments = `${P}/issues/${issue.id}/comments/`;
    const mention = `<span data-type="mention" data-id="${admin.id}">@Ada</span>`;
    const ours = await member.post(comments, { comment_html: `<p>Hello ${mention}</p>` });
    await settled();
    const { description_html } = await read(issue);
    expect(github.issues).toMatchObject([
      { title: 'Ours', body: expect.stringMatching(/[*_]text[*_]/) },
    ]);
    expect(github.comments).toMatchObject([
      { body: expect.stringContaining('**Ben** in Slipway:\n\nHello Ada\n') },
    ]);
    expect(await linksOf(issue)).toMatchObject([
      { kind: 'issue', reference: '#1', status: 'open' },
    ]);

    const at = { ...REPOSITORY, issue_number: 1 };
    await Promise.all([
      api.update({ ...at, title: 'Theirs' }),
      admin.patch(`${P}/issues/${issue.id}/`, { state_id: states.cancelled }),
    ]);
    const { data: theirs } = await api.createComment({ ...at, body: 'Hi' });
    await api.updateComment({ ...REPOSITORY, comment_id: theirs.id, body: 'Hi again' });
    await member.patch(`${comments}${ours.id}/`, { comment_html: '<p>Edited</p>' });
    await settled();
    expect(await read(issue)).toMatchObject({ name: 'Theirs', description_html });
    expect(github.issues).toMatchObject([
      { title: 'Theirs', state: 'closed', state_reason: 'not_planned' },
    ]);
    expect(github.comments[0].body).toContain('Edited');
    expect(await commentsOf(issue)).toEqual(['Edited', expect.stringContaining('Hi again')]);

    await api.update({ ...at, state: 'open', body: '* a list' });
    await api.deleteComment({ ...REPOSITORY, comment_id: theirs.id });
    await member.delete(`${comments}${ours.id}/`);
    await settled();
    expect(await groupOf(issue)).toBe('unstarted');
    expect((await read(issue)).description_html).toContain('<ul>');
    expect([await commentsOf(issue), github.comments]).toEqual([[], []]);

    await admin.patch(`${P}/issues/${issue.id}/`, { description_html: '<p>Rewritten</p>' });
    await settled();
    expect(github.issues[0].body).toContain('Rewritten');
    await api.create({ ...REPOSITORY, title: 'A copy', body: github.issues[0].body });
    await settled();
    expect((await issues()).map(({ name }) => name)).toEqual(['Theirs', 'A copy']);
    expect(github.writes.map((write) => write.replace(/\d{4}/, 'N')).toSorted()).toEqual([
      'DELETE /issues/comments/N',
      'PATCH /issues/1',
      'PATCH /issues/1',
      'PATCH /issues/comments/N',
      'POST /issues',
      'POST /issues/1/comments',
    ]);
  });

  test('makes nothing twice when the server goes down before GitHub’s answer, and catches up on missed events', async () => {
    const { admin, P, github, settled, issues, create, read, commentsOf } = await syncing(server);
    github.webhook = undefined;
    async function downDuring(change, meanwhile) {
      const written = new Promise((resolve) => (github.insteadOfAnswer = resolve));
      const changed = await change();
      await written;
      await server.stop();
      // As a server that is alone on its database does, so that its jobs start at once.
      const client = new MongoClient(server.settings.MONGODB_URI);
      await client.db().collection(JOBS).deleteMany({});
      await client.close();
      await meanwhile?.();
      await server.start();
      await settled();
      return changed;
    }
    const description_html = '<p><span style="color: #ff0000">Kept</span> as it is</p>';
    const issue = await downDuring(() => create('Once', { description_html }));
    const before = await read(issue);
    await downDuring(
      () => admin.post(`${P}/issues/${issue.id}/comments/`, { comment_html: '<p>Once</p>' }),
      () => github.octocat.issues.create({ ...REPOSITORY, title: 'Missed' }),
    );
    expect(github.writes).toEqual(['POST /issues', 'POST /issues/1/comments']);
    expect((await issues()).map(({ name }) => name)).toEqual(['Once', 'Missed']);
    expect(await commentsOf(issue)).toEqual(['Once']);
    expect(await read(issue)).toMatchObject({
      description_html: before.description_html,
      updated_by: admin.id,
    });
    expect(await server.services.tables.find(Mirror, { owed: { $gt: 0 } })).toEqual([]);
  });

  test('waits out a rate limit, says so, and then sends what is owed', async () => {
    const { github, hook, settled, create, status } = await syncing(server);
    const reset = Math.ceil(Date.now() / 1000) + 600;
    github.refusal = [
      403,
      { message: 'API rate limit exceeded' },
      { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset },
    ];
    await create('First');
    await settled();
    expect((await status()).last_error.message).toContain('rate limit');
    github.refusal = undefined;
    await create('Second');
    await settled();
    expect(github.issues).toEqual([]);

    server.time = (reset + 1) * 1000;
    onTestFinished(() => void (server.time = undefined));
    await sendGitHubEvent(hook, 'issues', exampleOf('issues', 'pinned'));
    await settled();
    expect(github.issues.map(({ title }) => title)).toEqual(['First', 'Second']);
  });
}
