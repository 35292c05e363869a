import { MongoClient } from 'mongodb';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { JOBS } from '../../api/src/core/jobs/job-failures';
import { Mirror, RepositorySync } from '../../api/src/features/code-hosts/mirror/sync-rows';
import {
  exampleOf,
  examplesOf,
  GITHUB_TOKEN,
  GitHubStandIn,
  pullRequestEvent,
  REPOSITORY,
  sendGitHubEvent,
} from '../stand-ins/github';
import { gitLabPush, mergeRequestEvent, sendGitLabEvent } from '../stand-ins/gitlab';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer({ OUTBOUND_ALLOW: '127.0.0.1' });
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });
const minute = (n) => `2026-01-02T03:${n}:00Z`;

async function connected(host, base_url) {
  const team = await createTeam(server);
  const { admin, W, P, states } = team;
  const hook = await admin.post(`${W}/workspace-integrations/`, { host, base_url });
  await admin.patch(`${P}/pull-request-states/`, {
    opened_state_id: states.started,
    merged_state_id: states.completed,
  });
  const read = ({ id }) => admin.get(`${P}/issues/${id}/`);
  return {
    ...team,
    hook,
    read,
    create: (name, more) => admin.post(`${P}/issues/`, { name, ...more }),
    status: async () => (await admin.get(`${W}/workspace-integrations/`))[0],
    linksOf: ({ id }) => admin.get(`${P}/issues/${id}/code-links/`),
    async groupOf(issue) {
      const { state_id } = await read(issue);
      return Object.keys(states).find((group) => states[group] === state_id);
    },
  };
}

describe('links', () => {
  test('GitHub’s own examples are accepted when they are signed', async () => {
    const { hook, admin, W, status } = await connected('github');
    for (const event of [
      'ping',
      'push',
      'create',
      'delete',
      'pull_request',
      'issues',
      'issue_comment',
    ]) {
      const sending = examplesOf(event).map((example) => sendGitHubEvent(hook, event, example));
      expect([event, ...new Set(await Promise.all(sending))]).toEqual([event, 204]);
    }
    expect(await status()).toMatchObject({ last_error: null, last_event_at: expect.any(String) });
    expect(await status()).not.toHaveProperty('secret');

    const renewed = await admin.post(`${W}/workspace-integrations/${hook.id}/regenerate/`);
    expect(await sendGitHubEvent(hook, 'ping', {})).toBe(401);
    expect((await status()).last_error.message).toContain('not signed');
    expect(await sendGitHubEvent(renewed, 'ping', {}, true)).toBe(204);
    const scripted = pullRequestEvent('opened', { html_url: 'javascript:alert(1)' });
    expect(await sendGitHubEvent(renewed, 'pull_request', scripted)).toBe(400);
  });

  test('a branch, a commit and pull requests link an issue and move it, in whatever order they come', async () => {
    const { hook, admin, P, states, create, linksOf, groupOf, read } = await connected('github');
    const [issue, mentioned] = [await create('Leak'), await create('Related')];
    const push = examplesOf('push').find(({ commits }) => commits.length > 0);
    const commits = [{ ...push.commits[0], message: 'Patch ENG-1\n\nUses UTF-8' }];
    await sendGitHubEvent(hook, 'push', { ...push, ref: 'refs/heads/kim/eng-1-leak', commits });
    expect(await linksOf(issue)).toMatchObject([
      {
        kind: 'branch',
        title: 'kim/eng-1-leak',
        url: `${push.repository.html_url}/tree/kim/eng-1-leak`,
      },
      { kind: 'commit', title: 'Patch ENG-1', url: commits[0].url },
    ]);

    const send = (action, at, fields) =>
      sendGitHubEvent(
        hook,
        'pull_request',
        pullRequestEvent(action, {
          branch: 'kim/eng-1-leak',
          body: 'See ENG-2',
          updated_at: minute(at),
          ...fields,
        }),
      );
    await send('opened', 10, { draft: true });
    expect(await groupOf(issue)).toBe('backlog');
    await send('ready_for_review', 11, { draft: false });
    expect([await groupOf(issue), await groupOf(mentioned)]).toEqual(['started', 'backlog']);
    expect(await linksOf(mentioned)).toMatchObject([{ reference: '#2', status: 'open' }]);
    const bot = await server.services.database.db
      .collection('member_rows')
      .findOne({ id: (await read(issue)).updated_by });
    expect(bot).toMatchObject({ display_name: 'GitHub', is_bot: true });

    await admin.patch(`${P}/issues/${issue.id}/`, { state_id: states.unstarted });
    await send('ready_for_review', 11, { draft: false });
    await send('synchronize', 12, { body: 'Nothing else' });
    expect(await groupOf(issue)).toBe('unstarted');
    expect(await linksOf(mentioned)).toEqual([]);

    const second = { number: 3, branch: 'other', body: 'Fixes ENG-1' };
    await send('opened', 13, second);
    await send('closed', 15, { merged_at: minute(15), body: '' });
    expect(await groupOf(issue)).toBe('started');
    await send('closed', 16, { ...second, merged_at: minute(16) });
    await send('synchronize', 14, second);
    expect(await groupOf(issue)).toBe('completed');
    expect((await linksOf(issue)).map(({ status }) => status)).toEqual([
      'pushed',
      'pushed',
      'merged',
      'merged',
    ]);
  });

  test('a move that the workflow forbids is reported, and the link stands', async () => {
    const { hook, admin, P, states, create, linksOf, groupOf, status } = await connected('github');
    const transitions = [
      { from_state_id: states.backlog, to_state_id: states.started, allowed: 'nobody' },
    ];
    await admin.patch(`${P}/workflow/`, { is_enabled: true, transitions });
    const issue = await create('Held');
    await sendGitHubEvent(hook, 'pull_request', pullRequestEvent('opened', { title: 'ENG-1' }));
    expect(await linksOf(issue)).toMatchObject([{ status: 'open' }]);
    expect(await groupOf(issue)).toBe('backlog');
    expect((await status()).last_error.message).toMatch(/^ENG-1 was not moved.*workflow/);
  });

  test('a self-hosted GitLab does the same, by secret token or by signature', async () => {
    const { hook, create, linksOf, groupOf } = await connected(
      'gitlab',
      'https://git.example.com/',
    );
    const issue = await create('Tune');
    const opened = mergeRequestEvent({ title: 'ENG-1: tune it' });
    for (const isSigned of [false, true]) {
      expect(await sendGitLabEvent({ ...hook, secret: 'whsec_b3RoZXI=' }, opened, isSigned)).toBe(
        401,
      );
    }
    expect(await linksOf(issue)).toEqual([]);
    await sendGitLabEvent(hook, gitLabPush('eng-1-tune', ['Start on eng-1', 'Other']));
    await sendGitLabEvent(hook, opened, true);
    expect(await groupOf(issue)).toBe('started');
    await sendGitLabEvent(hook, mergeRequestEvent({ title: 'ENG-1: tune it', state: 'merged' }));
    await sendGitLabEvent(hook, gitLabPush('eng-1-tune', [], '0'.repeat(40)));
    expect(await groupOf(issue)).toBe('completed');
    expect(await linksOf(issue)).toMatchObject([
      {
        kind: 'branch',
        status: 'deleted',
        url: 'https://git.example.com/acme/engine/-/tree/eng-1-tune',
      },
      { kind: 'commit', reference: '1111111' },
      { kind: 'pull_request', reference: '!7', status: 'merged' },
    ]);
  });
});

async function syncing(prepare) {
  const github = await GitHubStandIn.start();
  const team = await connected('github', github.url);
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

describe('repository sync', () => {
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
    } = await syncing(async (remote, { create }) => {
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
    } = await syncing();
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
    const { admin, P, github, settled, issues, create, read, commentsOf } = await syncing();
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
    const { github, hook, settled, create, status } = await syncing();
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
});
