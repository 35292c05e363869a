import type { Feature } from '../../core/feature';
import { connectionRoutes } from './connection-routes';
import { feedRoutes } from './feed-routes';
import { incomingRoutes } from './incoming-routes';
import { slackConsumer } from './send-news';
import { SLACK_STORES } from './slack-stores';

export const slack: Feature = {
  name: 'Slack',
  stores: SLACK_STORES,
  consumers: [slackConsumer],
  routes: [...connectionRoutes, ...feedRoutes, ...incomingRoutes],
};
