import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useSignedIn, useUserCheck } from '../auth/use-signed-in';
import { lastWorkspace } from './last-workspace';

export function HomeRedirect(): null {
  const slug = lastWorkspace(useSignedIn().workspaces)?.slug;
  const { isPending } = useUserCheck();
  const navigate = useNavigate();
  useEffect(() => {
    if (slug) void navigate({ to: '/$slug', params: { slug }, replace: true });
    else if (!isPending) void navigate({ to: '/create-workspace', replace: true });
  }, [slug, isPending, navigate]);
  return null;
}
