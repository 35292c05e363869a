import { expectPage } from '../../support/browser';
import { pick, synced, titles, MANUAL } from '../issue-steps';
import { button, column, issue, press, type } from './controls';

const ZONES = { Cleo: 'Europe/Berlin', Dai: 'Asia/Tokyo', Eve: 'America/Los_Angeles' };

const boardsOf = ({ lead, tabs }) => [lead, tabs.Ben, tabs.Cleo, tabs.Dai, tabs.Eve];

async function set(page, title, key, value) {
  await issue(page, title).focus();
  await press(page, key);
  await pick(page, value);
}

export async function gatherAtTheBoard(week) {
  const board = `${week.cyclePath}?layout=board&${MANUAL}`;
  const { lead, tabs, people } = week;
  await Promise.all([
    lead.getByRole('radio', { name: 'Board' }).click(),
    tabs.Ben.goto(board),
    ...Object.entries(ZONES).map(async ([name, timezoneId]) => {
      tabs[name] = await week.open(people[name], board, { timezoneId });
    }),
  ]);
  for (const page of boardsOf(week)) {
    await expectPage(issue(page, 'Story 3')).toBeVisible();
    await synced(page);
  }
  await week.picture('stand-up');
}

export async function goOnWhileOneIsOffline(week) {
  const { lead, tabs } = week;
  await set(tabs.Dai, 'Story 2', 'p', 'Low');
  await synced(tabs.Dai);
  await tabs.Dai.context().setOffline(true);
  await set(tabs.Dai, 'Story 1', 'p', 'Urgent');
  await set(tabs.Dai, 'Story 2', 's', 'In Progress');
  await expectPage(button(tabs.Dai, 'Sync status: Offline · 2 waiting')).toBeVisible();
  await week.picture('offline', tabs.Dai);

  await set(tabs.Ben, 'Story 1', 's', 'In Progress');
  await set(tabs.Cleo, 'Story 3', 's', 'Done');
  await issue(tabs.Eve, 'Story 1').focus();
  await press(tabs.Eve, 'd');
  await type(tabs.Eve, '2099-03-12\n');
  await expectPage(issue(column(lead, 'Done'), 'Story 3')).toBeVisible();
  await expectPage(titles(column(lead, 'In Progress'))).toHaveText(['Story 1']);

  await tabs.Dai.context().setOffline(false);
  for (const page of boardsOf(week)) {
    const started = column(page, 'In Progress');
    await expectPage(titles(started)).toHaveText(['Story 1', 'Story 2']);
    await expectPage(titles(column(page, 'Done'))).toHaveText(['Story 3']);
    await expectPage(issue(started, 'Story 1').getByLabel('Priority: Urgent')).toBeVisible();
    await expectPage(issue(started, 'Story 1').getByLabel('Due date: Mar 12, 2099')).toBeVisible();
    await synced(page);
  }
  await week.picture('back-online', tabs.Dai);
  await Promise.all([tabs.Cleo, tabs.Dai, tabs.Eve].map((page) => page.close()));
}
