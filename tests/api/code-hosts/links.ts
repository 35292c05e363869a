import { expect, test } from 'vitest';
import { examplesOf, pullRequestEvent, sendGitHubEvent } from '../../stand-ins/github';
import { gitLabPush, mergeRequestEvent, sendGitLabEvent } from '../../stand-ins/gitlab';
import { connected, minute } from './connected';

export function testLinks(server) {
  test('GitHub’s own examples are accepted when they are signed', async () => {
    const { hook, admin, W, status } = await connected(server, 'github');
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
    const { hook, admin, P, states, create, linksOf, groupOf, read } = await connected(
      server,
      'github',
    );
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
    const { hook, admin, P, states, create, linksOf, groupOf, status } = await connected(
      server,
      'github',
    );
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
      server,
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
}
