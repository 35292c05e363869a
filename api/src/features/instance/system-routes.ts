import {
  jobFailureSchema,
  notFound,
  Refusal,
  releaseNoteSchema,
  updateCheckSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { messageOf } from '../../core/config/start-error';
import { userRoute, type Route } from '../../core/http/route';
import { failureStore, retryFailure } from '../../core/jobs/job-failures';
import type { Services } from '../../core/services';
import { VERSION } from '../../core/version';
import { adminRoute } from './admin-route';
import { RELEASE_NOTES } from './release-notes';

const PATIENCE_MS = 10_000;
const MOST_FAILURES = 200;

/** As a package registry names its latest version, or as GitHub does its latest release. */
const latestSchema = z
  .object({ version: z.string().optional(), tag_name: z.string().optional() })
  .transform(({ version, tag_name }) => /\d+\.\d+\.\d+/.exec(version ?? tag_name ?? '')?.[0]);

async function latestVersion(url: string): Promise<string> {
  try {
    const answer = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!answer.ok) throw new Error(`it answered ${answer.status}`);
    const version = latestSchema.safeParse(await answer.json()).data;
    if (!version) throw new Error('its answer has no “version” or “tag_name”');
    return version;
  } catch (error) {
    throw new Refusal('unavailable', `UPDATE_CHECK_URL gave no version: ${messageOf(error)}.`);
  }
}

const latestSeen = new WeakMap<Services, string>();

/** What this server's last check found. Reading it asks nobody. */
export function latestVersionSeen(services: Services): string | null {
  return latestSeen.get(services) ?? null;
}

export const systemRoutes: Route[] = [
  adminRoute({
    method: 'GET',
    path: '/check-updates',
    summary: 'Ask UPDATE_CHECK_URL for the latest version. Without it nobody is asked',
    answer: updateCheckSchema,
    async handle({ services }) {
      const url = services.settings.UPDATE_CHECK_URL;
      const latest_version = url ? await latestVersion(url) : null;
      if (latest_version) latestSeen.set(services, latest_version);
      const order = latest_version?.localeCompare(VERSION, 'en', { numeric: true }) ?? 0;
      return { current_version: VERSION, latest_version, is_update_available: order > 0 };
    },
  }),
  userRoute({
    method: 'GET',
    path: '/api/release-notes',
    summary: 'Read what this version and earlier ones brought',
    answer: z.array(releaseNoteSchema),
    handle: async () => RELEASE_NOTES,
  }),
  adminRoute({
    method: 'GET',
    path: '/failed-jobs',
    summary: 'List the background work whose last try has failed',
    answer: z.array(jobFailureSchema),
    async handle({ services }) {
      const failures = services.database.collection(failureStore).find().sort({ failed_at: -1 });
      return (await failures.limit(MOST_FAILURES).toArray()).map(
        ({ _id, name, error, count, failed_at }) => ({
          id: _id,
          name,
          error,
          count,
          failed_at: failed_at.toISOString(),
        }),
      );
    },
  }),
  adminRoute({
    method: 'POST',
    path: '/failed-jobs/{job}/retry',
    summary: 'Try it again now. It leaves the list once it has worked',
    async handle({ services, param }) {
      if (!(await retryFailure(services, param('job')))) throw notFound('Failed job');
    },
  }),
];
