import { MEMBER, newId } from '@slipway/shared-types';
import { beforeAll, expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { Person } from '../support/person';
import { createTeam, invite } from '../support/team';
import { useServer } from '../support/test-server';

const server = useServer();
let team, admin, member, guest, P;
beforeAll(async () => {
  team = await createTeam(server);
  ({ admin, member, guest, P } = team);
});

async function newIssue(fields = {}) {
  const issue = await admin.post(`${P}/issues/`, { name: 'Squeak', ...fields });
  return { issue, I: `${P}/issues/${issue.id}` };
}

const saying = (comment_html) => ({ comment_html });
const mention = ({ id }) => `<span data-type="mention" data-id="${id}">@Someone</span>`;
const statusOf = async (person, ...call) => (await person.call(...call)).status;

test('a comment is cleaned before it is stored or sent, and subscribes its author', async () => {
  const { I } = await newIssue();
  const feed = await FeedClient.subscribed(member, team.slug);
  const comment = await guest.post(
    `${I}/comments/`,
    saying(
      '<p style="position:fixed" onclick="go()">1 &lt; <b>2</b></p><script>go()</script>' +
        '<p><a href="javascript:go()">Café</a><img src="x" onerror="go()"></p>',
    ),
  );
  const clean = {
    comment_html: '<p>1 &lt; <strong>2</strong></p><p>Café</p>',
    comment_stripped: '1 < 2\nCafé',
  };
  expect(comment).toMatchObject({ ...clean, actor: guest.id, edited_at: null });
  expect(await member.get(`${I}/comments/`)).toMatchObject([clean]);
  await feed.hearOf(comment.id);
  expect(JSON.stringify(feed.frames)).not.toContain('go()');
  expect((await admin.get(`${I}/`)).subscriber_ids).toEqual([admin.id, guest.id]);
});

test.each([
  ['no text', ' ', 'cannot be empty'],
  ['only markup', '<p> </p><p><br></p><script>go()</script>', 'cannot be empty'],
  ['too much text', '字'.repeat(90_000), 'at most 256 KB'],
  ['too many paragraphs', '<p>a</p>'.repeat(2001), 'at most 4000 HTML tags'],
  ['text that outgrows the limit when escaped', '&'.repeat(60_000), 'at most 256 KB'],
])('a comment with %s is refused, and the reason is named', async (_name, html, reason) => {
  const { I } = await newIssue();
  const { status, body } = await member.call('POST', `${I}/comments/`, saying(html));
  expect([status, body.fields.comment_html]).toEqual([400, expect.stringContaining(reason)]);
  expect(await member.get(`${I}/comments/`)).toEqual([]);
  expect((await member.get(`${I}/`)).subscriber_ids).toEqual([admin.id]);
});

test('a comment that is nested as deeply as it may be keeps its text', async () => {
  const { I } = await newIssue();
  const comment = await member.post(`${I}/comments/`, saying(`${'<div>'.repeat(100)}Deep`));
  expect(comment.comment_html).toBe('<p>Deep</p>');
});

test('only the author edits a comment, and the author or a project admin deletes it', async () => {
  const { I } = await newIssue();
  const comment = await guest.post(`${I}/comments/`, saying('First'));
  const C = `${I}/comments/${comment.id}/`;
  expect(await statusOf(admin, 'PATCH', C, saying('Mine'))).toBe(403);
  expect(await statusOf(member, 'DELETE', C)).toBe(403);
  expect((await guest.patch(C, { ...comment, ...saying('First') })).edited_at).toBeNull();
  expect(await guest.patch(C, saying('Second'))).toMatchObject({
    comment_stripped: 'Second',
    edited_at: expect.any(String),
  });

  const elsewhere = `${(await newIssue()).I}/comments/${comment.id}/`;
  expect(await statusOf(admin, 'DELETE', elsewhere)).toBe(404);
  await admin.delete(C);
  expect(await guest.get(`${I}/comments/`)).toEqual([]);
});

test('whoever deleted a comment can bring it back, with its time, author and reactions', async () => {
  const { I } = await newIssue();
  const { seq: _seq, ...comment } = await guest.post(`${I}/comments/`, saying(mention(member)));
  const R = `${P}/comments/${comment.id}/reactions/`;
  await member.post(R, { reaction: '🎉' });
  const restore = async (person) => {
    const feed = await FeedClient.subscribed(person, team.slug);
    await feed.push(feed.number('comment.restore', { id: comment.id }));
    return admin.get(`${I}/comments/`);
  };

  for (const [deleter, other] of [
    [admin, guest],
    [guest, member],
  ]) {
    await deleter.delete(`${I}/comments/${comment.id}/`);
    expect((await admin.get(`${I}/`)).mention_ids).toEqual([]);
    expect(await restore(other)).toEqual([]);
    expect(await restore(deleter)).toMatchObject([comment]);
    expect(await admin.get(R)).toMatchObject([{ actor: member.id, reaction: '🎉' }]);
    expect((await admin.get(`${I}/`)).mention_ids).toEqual([member.id]);
  }
});

test('the comments of a deleted issue are out of reach until it is restored', async () => {
  const { issue, I } = await newIssue();
  const { id } = await guest.post(`${I}/comments/`, saying('Kept'));
  await admin.delete(`${I}/`);
  expect(await statusOf(guest, 'GET', `${I}/comments/`)).toBe(404);
  expect(await statusOf(guest, 'POST', `${P}/comments/${id}/reactions/`, { reaction: '👍' })).toBe(
    404,
  );
  const feed = await FeedClient.subscribed(admin, team.slug);
  await feed.push(feed.number('issue.restore', { id: issue.id }));
  expect(await guest.get(`${I}/comments/`)).toMatchObject([{ id }]);
});

test('an issue lists who its description and comments mention, for as long as one does', async () => {
  const { issue, I } = await newIssue({ description_html: `<p>Ask ${mention(member)}</p>` });
  expect(issue).toMatchObject({ mention_ids: [member.id], subscriber_ids: [admin.id, member.id] });
  const mentioned = async () => (await admin.get(`${I}/`)).mention_ids;

  const comment = await admin.post(`${I}/comments/`, saying(mention(member) + mention(guest)));
  expect(comment.comment_stripped).toBe('@Someone@Someone');
  expect(await mentioned()).toEqual([member.id, guest.id].toSorted());
  await admin.patch(`${I}/comments/${comment.id}/`, saying(mention(guest)));
  expect(await mentioned()).toEqual([member.id, guest.id].toSorted());
  await admin.patch(`${I}/`, { description_html: '<p>Ask nobody</p>' });
  expect(await mentioned()).toEqual([guest.id]);
  await admin.delete(`${I}/comments/${comment.id}/`);
  expect(await mentioned()).toEqual([]);
});

test('a mention subscribes a member of the project once, and nobody else', async () => {
  const colleague = await Person.signUp(server);
  await invite(team, colleague, MEMBER);
  const { I } = await newIssue();
  const all = [member, colleague, team.outsider, { id: newId() }].map(mention).join(' ');
  await admin.patch(`${I}/`, { description_html: all });
  expect(await admin.get(`${I}/`)).toMatchObject({
    subscriber_ids: [admin.id, member.id],
    mention_ids: [member.id, colleague.id].toSorted(),
  });

  await member.delete(`${I}/subscribe/`);
  await admin.patch(`${I}/`, { description_html: `${all} please` });
  expect((await admin.get(`${I}/`)).subscriber_ids).toEqual([admin.id]);
});

test('text that only looks like a mention stays text', async () => {
  const { I } = await newIssue();
  const quoted = mention(member).replaceAll('<', '&lt;');
  const html = `${quoted} <span data-type="mention" data-id="nobody">@Ben</span>`;
  expect(await admin.post(`${I}/comments/`, saying(html))).toMatchObject({
    mention_ids: [],
    comment_stripped: `${mention(member)} @Ben`,
  });
});

test('a person has one reaction for each emoji, however it is written', async () => {
  const { I } = await newIssue();
  const R = `${I}/reactions/`;
  const comment = await admin.post(`${I}/comments/`, saying('Hello'));
  await guest.post(`${P}/comments/${comment.id}/reactions/`, { reaction: '👍' });
  for (const reaction of ['128077', '👍', '❤️', '❤', '10084-65039', '👩🏽‍💻', '🇸🇪']) {
    await guest.post(R, { reaction });
  }
  const own = await member.post(R, { reaction: '👍' });
  const listed = async () => (await admin.get(R)).map((row) => row.reaction);
  expect(await listed()).toEqual(['128077', '❤️', '👩🏽‍💻', '🇸🇪', '👍']);

  expect(await statusOf(admin, 'DELETE', `${R}${own.id}/`)).toBe(403);
  await member.delete(`${R}${own.id}/`);
  expect(await listed()).toEqual(['128077', '❤️', '👩🏽‍💻', '🇸🇪']);
  for (const reaction of ['', 'yes', '👍👍', '65', '99999999']) {
    expect(await statusOf(guest, 'POST', R, { reaction }), reaction).toBe(400);
  }
});
