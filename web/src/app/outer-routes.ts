import { createRootRoute, createRoute, lazyRouteComponent, redirect } from '@tanstack/react-router';
import { validateAuthSearch } from '../features/auth/auth-search';
import { SignedInLayout } from '../features/auth/signed-in-layout';
import { validateInvitationSearch } from '../features/members/invitation-search';
import { HomeRedirect } from '../features/workspaces/home-redirect';
import { NotFoundPage } from '../features/workspaces/not-found';
import { screen } from './screen';

export const root = createRootRoute({ notFoundComponent: NotFoundPage });

export const openRoutes = [
  createRoute({
    getParentRoute: () => root,
    path: 'sign-in',
    validateSearch: validateAuthSearch,
    component: screen('SignInScreen'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'sign-up',
    validateSearch: validateAuthSearch,
    component: screen('SignUpScreen'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'workspace-invitations',
    validateSearch: validateInvitationSearch,
    component: screen('InvitationScreen'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'accounts/unsubscribe',
    component: screen('UnsubscribeScreen'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'forgot-password',
    validateSearch: validateAuthSearch,
    component: screen('ForgotPasswordScreen'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'reset-password',
    validateSearch: validateAuthSearch,
    component: screen('ResetPasswordScreen'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'docs',
    component: lazyRouteComponent(() => import('../features/api-docs/api-docs'), 'ApiDocs'),
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'god-mode',
    validateSearch: validateAuthSearch,
    beforeLoad({ search }): never {
      throw redirect({
        to: '/god-mode/$section',
        params: { section: 'sign-in' },
        search,
        replace: true,
      });
    },
  }),
  createRoute({
    getParentRoute: () => root,
    path: 'god-mode/$section',
    validateSearch: validateAuthSearch,
    component: lazyRouteComponent(() => import('./outer-settings'), 'InstanceSettings'),
  }),
] as const;

export const signedIn = createRoute({
  getParentRoute: () => root,
  id: 'signed-in',
  component: SignedInLayout,
});

/** The screens that need a sign-in, but no workspace. */
export const accountRoutes = [
  createRoute({
    getParentRoute: () => signedIn,
    path: '/',
    validateSearch: validateAuthSearch,
    beforeLoad({ search }): void {
      if (search.next_path)
        throw redirect({ to: '/sign-in', search, mask: { to: '/', search }, replace: true });
    },
    component: HomeRedirect,
  }),
  createRoute({
    getParentRoute: () => signedIn,
    path: 'create-workspace',
    component: screen('CreateWorkspaceScreen'),
  }),
  createRoute({
    getParentRoute: () => signedIn,
    path: 'set-password',
    validateSearch: validateAuthSearch,
    component: screen('SetPasswordScreen'),
  }),
  createRoute({
    getParentRoute: () => signedIn,
    path: 'onboarding',
    component: lazyRouteComponent(
      () => import('../features/onboarding/onboarding-screen'),
      'OnboardingScreen',
    ),
  }),
  createRoute({
    getParentRoute: () => signedIn,
    path: 'profile',
    beforeLoad(): never {
      throw redirect({ to: '/profile/$section', params: { section: 'general' }, replace: true });
    },
  }),
  createRoute({
    getParentRoute: () => signedIn,
    path: 'profile/$section',
    component: lazyRouteComponent(() => import('./outer-settings'), 'AccountSettings'),
  }),
] as const;
