import {
  can,
  invalidField,
  licenseSchema,
  subscribedPlanSchema,
  Workspace,
  type License,
} from '@slipway/shared-types';
import { z } from 'zod';
import { workspaceRoute, type Route } from '../../core/http/route';
import type { Services } from '../../core/services';
import { readLicense } from '../../integrations/billing/license-key';
import type { Grant } from './billing-account';
import { accountOf, currentPlan, demandBilling, PAYMENTS_PATH } from './current-plan';
import { settlePlan, systemActor } from './plan-mutations';

const FAULTS = {
  malformed: 'That is not a whole licence key. One starts with “slipway1.”.',
  unsigned: 'This key was cut short or changed, or was not issued for this server.',
};

function read({ settings }: Services, key: string): ReturnType<typeof readLicense> {
  return readLicense(key, settings.LICENSE_PUBLIC_KEY ?? '');
}

function grantOf({ id, product, seats, issued_at, expires_at }: License): Grant {
  const period = { interval: null, starts_at: issued_at, ends_at: expires_at };
  const payment = { is_cancelled: false, is_past_due: false, has_payment_method: false };
  return { source: 'license', id, product, seats, ...period, ...payment };
}

/** The stored key's licence, if the server's present public key still vouches for it. */
async function storedLicense(services: Services, workspaceId: string): Promise<License | null> {
  const { license_key } = await accountOf(services, workspaceId);
  const license = license_key && read(services, license_key);
  return typeof license === 'object' ? license : null;
}

export async function recheckLicense(services: Services, workspaceId: string): Promise<void> {
  const read_at = services.now().toISOString();
  const license = await storedLicense(services, workspaceId);
  const changes = { read_at, grant: license && grantOf(license) };
  await services.pipeline.mutate(systemActor(workspaceId), settlePlan, {
    billing: 'license',
    changes,
  });
}

const ofAdmins = { base: PAYMENTS_PATH, permission: can.manageWorkspace };

export const licenseRoutes: Route[] = [
  workspaceRoute({
    ...ofAdmins,
    method: 'GET',
    path: '/licenses',
    summary: 'Read the workspace’s licence, also one that has expired',
    answer: z.object({ license: licenseSchema.nullable() }),
    handle: async ({ services, workspaceId }) => ({
      license:
        services.settings.BILLING === 'license' ? await storedLicense(services, workspaceId) : null,
    }),
  }),
  workspaceRoute({
    ...ofAdmins,
    method: 'POST',
    path: '/licenses',
    summary: 'Activate a licence key, in place of any earlier one',
    body: z.strictObject({ license_key: z.string().trim().min(1, 'is required').max(4000) }),
    answer: subscribedPlanSchema,
    async handle(request) {
      const { services, reader, workspaceId, body } = request;
      const billing = demandBilling(services, 'license');
      const license = read(services, body.license_key);
      if (typeof license === 'string') throw invalidField('license_key', FAULTS[license]);
      const { workspace_slug, expires_at } = license;
      if (workspace_slug !== (await reader.read(Workspace, workspaceId)).slug) {
        throw invalidField('license_key', `This key is for the workspace “${workspace_slug}”.`);
      }
      if (Date.parse(expires_at) <= services.now().getTime()) {
        throw invalidField('license_key', `This key expired on ${expires_at.slice(0, 10)}.`);
      }
      const changes = { ...body, grant: grantOf(license), read_at: services.now().toISOString() };
      await request.mutate(settlePlan, { billing, changes });
      return currentPlan(request);
    },
  }),
  workspaceRoute({
    ...ofAdmins,
    method: 'POST',
    path: '/licenses/deactivate',
    summary: 'Remove the licence key. No data is lost',
    answer: subscribedPlanSchema,
    async handle(request) {
      const billing = demandBilling(request.services, 'license');
      const changes = {
        license_key: null,
        grant: null,
        read_at: request.services.now().toISOString(),
      };
      await request.mutate(settlePlan, { billing, changes });
      return currentPlan(request);
    },
  }),
];
