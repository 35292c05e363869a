import type { Feature } from '../core/feature';
import { activity } from './activity/activity';
import { auth } from './auth/auth';
import { comments } from './comments/comments';
import { drafts } from './drafts/drafts';
import { imports } from './imports/imports';
import { instanceOf } from './instance/instance';
import { issues } from './issues/issues';
import { labels } from './labels/labels';
import { members } from './members/members';
import { pages } from './pages/pages';
import { projects } from './projects/projects';
import { states } from './states/states';
import { sync } from './sync/sync';
import { tokens } from './tokens/tokens';
import { upkeep } from './upkeep/upkeep';
import { views } from './views/views';
import { workspaces } from './workspaces/workspaces';

export const FEATURES: readonly Feature[] = [
  instanceOf(() => FEATURES),
  auth,
  workspaces,
  members,
  tokens,
  projects,
  states,
  labels,
  issues,
  comments,
  activity,
  drafts,
  views,
  pages,
  imports,
  sync,
  upkeep,
];
