import { newId, WEBHOOK_EVENTS } from '@slipway/shared-types';
import { json } from './http-client';
import { receiver } from './receiver';
import type { Seeded } from './seed';

type Row = { id: string; group?: string };

function caller({ token }: Seeded) {
  return <Value = Row>(method: string, url: string, body?: object): Promise<Value> =>
    json<Value>(method, url, { 'X-API-Key': token }, body);
}

/** Intake, time tracking, a published board, a workflow, and a rule that labels urgent issues. */
export async function switchOnInProject(seeded: Seeded, P = seeded.api): Promise<void> {
  const call = caller(seeded);
  await call('PATCH', `${P}/`, { inbox_view: true, is_time_tracking_enabled: true });
  await call('POST', `${P}/project-deploy-boards/`, {});

  const states = await call<Row[]>('GET', `${P}/states/`);
  const idOf = (group: string): string | undefined => states.find((one) => one.group === group)?.id;
  const transitions = [
    { from_state_id: idOf('backlog'), to_state_id: idOf('completed'), allowed: 'nobody' },
    { from_state_id: idOf('started'), to_state_id: idOf('unstarted'), allowed: 'admins' },
  ];
  await call('PATCH', `${P}/workflow/`, { is_enabled: true, transitions });

  const label = await call('POST', `${P}/issue-labels/`, { name: 'on call' });
  await call('POST', `${P}/rules/`, {
    name: 'On call',
    event: 'matches',
    filter: { priority: ['urgent'] },
    actions: [{ action: 'add', field: 'label_ids', values: [label.id] }],
  });
}

export async function addWebhook(seeded: Seeded, W: string): Promise<void> {
  const events = Object.fromEntries(Object.keys(WEBHOOK_EVENTS).map((event) => [event, true]));
  await caller(seeded)('POST', `${W}/webhooks/`, { url: receiver.url, ...events });
}

/**
 * Resolves once the webhook has told of every change so far. What a write leaves to do must not
 * run on into a baseline's turn, or into another figure.
 */
export async function caughtUp(seeded: Seeded): Promise<void> {
  const description = newId();
  await Promise.all([
    receiver.hears(description),
    caller(seeded)('PATCH', `${seeded.api}/`, { description }),
  ]);
}
