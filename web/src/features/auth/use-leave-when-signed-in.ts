import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useCurrentUser } from '../../data/account';
import { useUserCheck } from './use-signed-in';

/** Moves on once someone is signed in, in this tab or another. */
export function useLeaveWhenSignedIn(next_path = '/', offersPassword = false): void {
  const account = useCurrentUser()?.account;
  const isSignedIn = account !== undefined;
  const isOffered = offersPassword && account?.is_password_autoset;
  const navigate = useNavigate();
  useUserCheck();
  useEffect(() => {
    if (isOffered) void navigate({ to: '/set-password', search: { next_path }, replace: true });
    else if (isSignedIn) void navigate({ href: next_path, replace: true });
  }, [isSignedIn, isOffered, navigate, next_path]);
}
