import { expect, onTestFinished, test } from 'vitest';
import { startOpenIdProvider } from '../../stand-ins/openid-provider';
import { useBrowser } from '../../support/browser';
import { RealSlipway } from '../../support/real-slipway';
import * as people from './day-1-people';
import * as importing from './day-2-import';
import * as processes from './day-3-process';
import * as planning from './day-4-planning';
import * as standUp from './day-5-stand-up';
import * as pages from './day-6-pages';
import * as outsiders from './day-7-outsiders';
import * as closing from './day-8-closing';
import { isConsoleError, Week } from './week';

const open = useBrowser(isConsoleError);

test('a team’s first week, as docs/guide.md tells it', { timeout: 600_000 }, async () => {
  // With the rate limits that a new installation has: the whole office is behind one address.
  const slipway = await (await RealSlipway.create({ RATE_LIMITS: 'on' })).start();
  const provider = await startOpenIdProvider('oidc', slipway.url);
  onTestFinished(provider.stop);
  const week = new Week(slipway, open, provider);

  await people.foundTheWorkspace(week);
  await people.setUpSingleSignOn(week);
  await people.bringInTheTeam(week);
  await people.inviteTwoGuests(week);
  await people.createTwoProjects(week);

  await importing.importTheBugs(week);
  await importing.importTheStoriesTwice(week);

  await processes.addABugType(week);
  await processes.closeAShortCut(week);
  await processes.repeatATemplate(week);

  await planning.fillACycle(week);
  await planning.rankAndEstimate(week);
  await planning.assignFortyAndUndo(week);
  await planning.moveOneToAnotherProject(week);

  await standUp.gatherAtTheBoard(week);
  await standUp.goOnWhileOneIsOffline(week);

  await pages.writeTogether(week);
  await pages.commentOnALine(week);
  await pages.turnAChecklistIntoIssues(week);
  await pages.restoreAVersion(week);

  await outsiders.takeTwoRequests(week);
  await outsiders.triageOnAPhone(week);
  await outsiders.publishARoadmap(week);
  await outsiders.removeAGuest(week);

  await closing.closeTheCycle(week);
  await closing.readTheCharts(week);
  await closing.saveAViewAcrossProjects(week);
  await closing.exportEverything(week);
  await closing.restoreElsewhere(week);

  expect(slipway.process.output).not.toMatch(/"level":"(error|fatal)"/);
});
