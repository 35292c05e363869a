import { importService, jobOrigin } from '@slipway/shared-types';
import type { Feature } from '../../core/feature';
import { asanaSource } from '../../integrations/importers/live/asana/asana-source';
import { credentialStore } from '../../integrations/importers/live/credentials';
import { jiraSource } from '../../integrations/importers/live/jira/jira-source';
import { linearSource } from '../../integrations/importers/live/linear/linear-source';
import { LONG } from '../../integrations/importers/live/service-client';
import { registerLiveSource } from '../imports/live-sources';
import { avatarRoutes } from './avatar-routes';
import { connectionRoutes } from './connection-routes';
import { featureFlagRoute } from './feature-flags';
import { jobRoutes } from './job-routes';
import { lookupRoutes } from './lookup-routes';
import { oauthRoutes } from './oauth-routes';
import { pendingStore } from './pending-store';

const SOURCES = {
  jira: jiraSource,
  'jira-server': jiraSource,
  linear: linearSource,
  asana: asanaSource,
};

for (const service of importService.options) {
  registerLiveSource(service, async (services, job, { signal, waitingUntil }) => {
    const owner = { workspace_id: job.workspace_id, user_id: job.initiator_id, service };
    const patience = { ...LONG, signal, onWait: waitingUntil };
    return SOURCES[service]({ services, owner, patience }, jobOrigin.parse(job.config));
  });
}

export const importServices: Feature = {
  name: 'Imports from trackers',
  stores: [credentialStore, pendingStore],
  routes: [
    ...connectionRoutes,
    ...oauthRoutes,
    ...lookupRoutes,
    ...avatarRoutes,
    ...jobRoutes,
    featureFlagRoute,
  ],
};
