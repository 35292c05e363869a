import type { SourcePerson } from '../../source';
import type { JiraUser } from './jira-shapes';

/** Server's text mentions people by user name, so that is their id. */
export function personOf(user: JiraUser | null | undefined): SourcePerson | null {
  const given = user?.accountId ?? user?.name ?? user?.key;
  if (!user || !given) return null;
  const name = user.displayName ?? given;
  // Cloud gives all deleted accounts this one id.
  const id = given === 'unknown' ? `unknown:${name}` : given;
  return { id, name, email: user.emailAddress || null };
}
