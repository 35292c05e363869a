import { Refusal } from '@slipway/shared-types';
import { isSameToken } from '../../core/config/secret';
import { publicRoute } from '../../core/http/route';

export const metricsRoute = publicRoute({
  method: 'GET',
  path: '/metrics',
  summary: 'Read this server’s figures for Prometheus, with METRICS_TOKEN as the bearer token',
  sendsFile: true,
  async handle({ services: { settings, metrics }, ctx }) {
    if (!settings.METRICS_TOKEN) throw new Refusal('not_found', 'METRICS_TOKEN is not set.');
    if (!isSameToken(ctx.get('Authorization'), `Bearer ${settings.METRICS_TOKEN}`)) {
      throw new Refusal('unauthenticated', 'Send “Authorization: Bearer” and the METRICS_TOKEN.');
    }
    ctx.type = 'text/plain; version=0.0.4';
    ctx.body = await metrics.text();
  },
});
