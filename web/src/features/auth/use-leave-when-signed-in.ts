import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useCurrentUser } from '../../data/account';
import { useUserCheck } from './use-signed-in';

/** Moves on once someone is signed in, in this tab or another. */
export function useLeaveWhenSignedIn(nextPath = '/'): void {
  const isSignedIn = useCurrentUser() !== null;
  const navigate = useNavigate();
  useUserCheck();
  useEffect(() => {
    if (isSignedIn) void navigate({ href: nextPath, replace: true });
  }, [isSignedIn, navigate, nextPath]);
}
