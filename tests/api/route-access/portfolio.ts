import { coverForm } from '../../support/cover';
import { admins, guests, named, sending, team } from './rows';

const state = (body) => async () => ({
  id: (await team.admin.post(`${team.W}/project-states/`, named())).id,
  body: body?.(),
});

export const PORTFOLIO = {
  'GET W/features/': [guests(200)],
  'PATCH W/features/': [admins(200), sending(() => ({ is_project_grouping_enabled: true }))],
  'GET W/project-states/': [guests(200)],
  'POST W/project-states/': [admins(201), sending(named)],
  'PATCH W/project-states/{id}/': [admins(200), state(named)],
  'DELETE W/project-states/{id}/': [admins(204), state()],
  'POST W/project-states/{id}/default/': [admins(200), state()],
  'POST P/archive/': [admins(200)],
  'DELETE P/archive/': [admins(204)],
  'POST P/covers/': [admins(201), sending(coverForm)],
  'GET P/covers/{id}/': [guests(200), () => team.admin.post(`${team.P}/covers/`, coverForm())],
};
