import { deviceSchema, identitySchema, notFound, type Device } from '@slipway/shared-types';
import Bowser from 'bowser';
import { z } from 'zod';
import { signInStore, type SignIn } from '../../core/auth/account-stores';
import { SIGN_IN_LIFE_MS } from '../../core/auth/credentials';
import { userRoute, type Route } from '../../core/http/route';
import { demandSignIn, type UserScope } from '../../core/http/scopes';
import { auditAccount } from '../auth/entering';
import { identityStore } from '../auth/identities';

function nameOf(userAgent: string | undefined): string {
  if (!userAgent) return 'Unknown device';
  const { browser, os } = Bowser.parse(userAgent);
  return [browser.name, os.name].filter(Boolean).join(' on ') || userAgent.slice(0, 40);
}

function deviceOf(
  { _id, expires_at, created_at, ...signIn }: SignIn,
  { caller }: UserScope,
): Device {
  return {
    id: _id,
    name: nameOf(signIn.user_agent),
    ip: signIn.ip ?? '',
    created_at: created_at?.toISOString() ?? null,
    last_seen_at: new Date(expires_at.getTime() - SIGN_IN_LIFE_MS).toISOString(),
    is_current: _id === caller.credential_id,
  };
}

export const deviceRoutes: Route[] = [
  userRoute({
    method: 'GET',
    path: '/api/users/me/sessions',
    summary: 'List the devices that you are signed in on',
    answer: z.array(deviceSchema),
    async handle(request) {
      const { services, caller } = request;
      demandSignIn(caller);
      const signIns = await services.database
        .collection(signInStore)
        .find(
          { user_id: caller.user_id, expires_at: { $gt: new Date() } },
          { sort: { expires_at: -1 } },
        )
        .toArray();
      return signIns.map((signIn) => deviceOf(signIn, request));
    },
  }),
  userRoute({
    method: 'DELETE',
    path: '/api/users/me/sessions/{session}',
    summary: 'Sign a device out',
    async handle(request) {
      const { services, caller, param } = request;
      const ended = await services.database
        .collection(signInStore)
        .findOneAndDelete({ _id: param('session'), user_id: caller.user_id });
      if (!ended) throw notFound('Sign-in');
      services.credentials.forget(ended._id);
      const detail = nameOf(ended.user_agent);
      await auditAccount(request, caller.user_id, {
        kind: 'sign_in',
        event: 'Device signed out',
        detail,
      });
    },
  }),
  userRoute({
    method: 'GET',
    path: '/api/users/me/accounts',
    summary: 'List the outside identities that sign you in',
    answer: z.array(identitySchema),
    async handle({ services, caller }) {
      demandSignIn(caller);
      const linked = services.database.collection(identityStore).find({ user_id: caller.user_id });
      return (await linked.toArray()).map((one) => identitySchema.parse({ ...one, id: one._id }));
    },
  }),
];
