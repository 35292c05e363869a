import { z } from 'zod';
import type { Tier } from './tiers';

export const GUEST = 5;
export const MEMBER = 15;
export const ADMIN = 20;

export const roleSchema = z.literal([GUEST, MEMBER, ADMIN]);
export type Role = z.infer<typeof roleSchema>;

export const ROLE_NAMES: Record<Role, string> = {
  [GUEST]: 'Guest',
  [MEMBER]: 'Member',
  [ADMIN]: 'Admin',
};

/** What one user is in one workspace. Audiences and permissions both derive from it. */
export interface Rights {
  user_id: string;
  /** Null for someone outside the workspace. */
  role: Role | null;
  projects: ReadonlyMap<string, Role>;
  /** The workspace's plan, on a server that has plans. */
  tier?: Tier;
}
