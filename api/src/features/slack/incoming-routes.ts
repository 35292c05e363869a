import { createHmac } from 'node:crypto';
import { Refusal } from '@slipway/shared-types';
import type { Context } from 'koa';
import { isSameToken } from '../../core/config/secret';
import { publicRoute, type Route } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import type { Services } from '../../core/services';
import { payloadOf, readSignedBody } from '../integrations/incoming';
import { answerCommand, answerInteraction } from './commands';
import { answerEvent } from './events';
import { SLACK_PATH } from './manifest';
import { demandSlackApp } from './slack-api';
import { noteError, teamStore } from './slack-stores';

const LARGEST_MB = 1;
const FRESH_SECONDS = 300;
const TEAM_ID = /team(?:_id)?(?:=|":"|%22%3A%7B%22id%22%3A%22)([A-Z\d]{1,30})/;

async function problemWith(
  { services, ctx }: PublicScope,
  body: string,
): Promise<string | undefined> {
  const { signing_secret } = await demandSlackApp(services);
  const time = ctx.get('X-Slack-Request-Timestamp');
  const digest = createHmac('sha256', signing_secret).update(`v0:${time}:${body}`).digest('hex');
  if (!isSameToken(ctx.get('X-Slack-Signature'), `v0=${digest}`)) {
    return 'A request was not signed with the Slack app’s signing secret.';
  }
  const isFresh = Math.abs(services.now().getTime() / 1000 - Number(time)) <= FRESH_SECONDS;
  return isFresh
    ? undefined
    : 'A request from Slack was over five minutes old. Check the server’s clock.';
}

function signedRoute(
  name: string,
  answer: (services: Services, ctx: Context, body: string) => Promise<object | undefined>,
): Route {
  return publicRoute({
    method: 'POST',
    path: `${SLACK_PATH}/${name}`,
    summary: `Where Slack sends its signed ${name}`,
    sendsFile: true,
    async handle(request) {
      const { services, ctx } = request;
      const body = await readSignedBody(ctx, LARGEST_MB);
      const problem = await problemWith(request, body);
      if (problem) {
        // The body is trusted only to say whose settings screen should tell of this.
        const [, team_id = ''] = TEAM_ID.exec(body) ?? [];
        const team = await services.database.collection(teamStore).findOne({ team_id });
        if (team) await noteError(services, team, problem);
        throw new Refusal('unauthenticated', problem);
      }
      ctx.body = (await answer(services, ctx, body)) ?? '';
    },
  });
}

export const incomingRoutes: Route[] = [
  signedRoute('events', (services, ctx, body) => answerEvent(services, payloadOf(ctx, body))),
  signedRoute('commands', (services, _ctx, body) =>
    answerCommand(services, Object.fromEntries(new URLSearchParams(body))),
  ),
  signedRoute('interactions', (services, ctx, body) =>
    answerInteraction(services, payloadOf(ctx, body)),
  ),
];
