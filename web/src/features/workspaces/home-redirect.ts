import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useSignedIn, useUserCheck } from '../auth/use-signed-in';
import { lastWorkspace } from './last-workspace';

export function HomeRedirect(): null {
  const user = useSignedIn();
  const slug = lastWorkspace(user)?.slug;
  const isNew = user.preferences?.is_onboarded === false;
  const { isPending } = useUserCheck();
  const navigate = useNavigate();
  useEffect(() => {
    if (slug) void navigate({ to: '/$slug', params: { slug }, replace: true });
    else if (!isPending)
      void navigate({ to: isNew ? '/onboarding' : '/create-workspace', replace: true });
  }, [slug, isNew, isPending, navigate]);
  return null;
}
