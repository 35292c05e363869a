import { newId } from '@slipway/shared-types';
import { exported, OLD_EXPORT } from '../../support/exports';
import { csvOf, formWith, importFile, jiraCsv } from '../../support/jira-csv';
import { createProject } from '../../support/team';
import { admins, members, sending, team, unique } from './rows';

const mayAct = (caller) => caller === team.admin;

/** The others are refused before the import is looked for. */
const ofImport = (fields) => async (caller) => {
  if (!mayAct(caller)) return { id: newId() };
  const { project, P } = await createProject(team);
  return { project_id: project.id, id: (await importFile(caller, P, jiraCsv(1), fields)).id };
};

async function ofExport(caller) {
  if (caller !== team.member && !mayAct(caller)) return { id: newId() };
  return exported(caller, team.W, { provider: 'csv', project: [team.project.id] }).then(
    ({ id }) => ({ id }),
  );
}

async function ofPlaceholder(caller) {
  const body = { member_id: team.member.id };
  if (!mayAct(caller)) return { id: newId(), body };
  const { P } = await createProject(team);
  await importFile(
    caller,
    P,
    csvOf([
      ['Summary', 'Issue key', 'Assignee'],
      ['Task', 'ABC-1', 'Kim'],
    ]),
  );
  return { id: (await caller.get(`${team.W}/placeholders/`))[0].id, body };
}

const exportForm = () => formWith(OLD_EXPORT, {}, 'export.json');

async function ofUpload(caller) {
  const body = { projects: [{ source: 'APP', identifier: unique() }] };
  if (!mayAct(caller)) return { id: newId(), body };
  return { id: (await caller.post(`${team.W}/import-files/`, exportForm())).id, body };
}

const withBody = (prepare) => async (caller) => ({ ...(await prepare(caller)), body: {} });
const withoutBody = (prepare) => async (caller) => ({ id: (await prepare(caller)).id });

export const TRANSFERS = {
  'GET W/placeholders/': [admins(200)],
  'POST W/placeholders/{id}/match/': [admins(204), ofPlaceholder],
  'GET W/import-files/': [admins(200)],
  'POST W/import-files/': [admins(201), sending(exportForm)],
  'GET W/import-files/{id}/': [admins(200), withoutBody(ofUpload)],
  'DELETE W/import-files/{id}/': [admins(204), withoutBody(ofUpload)],
  'POST W/import-files/{id}/start/': [admins(202), ofUpload],
  'DELETE P/imports/{id}/': [admins(204), ofImport()],
  'POST P/imports/{id}/cancel/': [admins(202), ofImport()],
  'POST P/imports/{id}/remove/': [admins(202), ofImport()],
  'POST P/imports/{id}/run/': [admins(202), withBody(ofImport({ dry_run: 'true' }))],
  'GET P/imports/{id}/removal/': [admins(200), ofImport()],
  'GET P/imports/{id}/notes/': [admins(200), ofImport()],
  'GET P/imports/{id}/report/': [admins(200), ofImport()],
  'GET W/export-issues/': [members(200)],
  'GET W/export-issues/{id}/': [members(200), ofExport],
  'GET W/export-issues/{id}/file/': [members(200), ofExport],
  'POST W/export-issues/': [
    members(202),
    sending(() => ({ provider: 'csv', project: [team.project.id] })),
  ],
};
