import { admins, guests, sending, team } from './rows';

const system = () => ({
  type: 'points',
  last_used: false,
  points: [1, 2, 3].map((value) => ({ value })),
});

const existing = (body) => async () => ({
  id: (await team.admin.post(`${team.P}/estimates/`, system())).id,
  body,
});

const point = (body) => async () => {
  const { id, points } = await team.admin.post(`${team.P}/estimates/`, system());
  return { estimate_id: id, id: points[0].id, body };
};

const POINTS = 'P/estimates/{estimate_id}/estimate-points';

export const ESTIMATES = {
  'GET W/estimates/': [guests(200)],
  'POST W/estimates/': [admins(201), sending(() => ({ ...system(), project_id: team.project.id }))],
  'GET P/estimates/': [guests(200)],
  'POST P/estimates/': [admins(201), sending(system)],
  'GET P/estimates/{id}/': [guests(200), existing()],
  'PATCH P/estimates/{id}/': [admins(200), existing({ name: 'Sizes' })],
  'DELETE P/estimates/{id}/': [admins(204), existing()],
  [`POST ${POINTS}/`]: [admins(201), point({ value: 5 })],
  [`PATCH ${POINTS}/{id}/`]: [admins(200), point({ value: 5 })],
  [`DELETE ${POINTS}/{id}/`]: [admins(204), point()],
};
