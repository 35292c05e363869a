import type { Feature } from '../core/feature';
import { activity } from './activity/activity';
import { analytics } from './analytics/analytics';
import { assistant } from './assistant/assistant';
import { attachments } from './attachments/attachments';
import { auditLog } from './audit/audit';
import { automations } from './automations/automations';
import { auth } from './auth/auth';
import { backups } from './backups/backups';
import { billing } from './billing/billing';
import { codeHosts } from './code-hosts/code-hosts';
import { comments } from './comments/comments';
import { cycles } from './cycles/cycles';
import { dashboard } from './dashboard/dashboard';
import { drafts } from './drafts/drafts';
import { duplicates } from './duplicates/duplicates';
import { estimates } from './estimates/estimates';
import { issueExports } from './exports/exports';
import { favorites } from './favorites/favorites';
import { withMarkedAnswers } from './favorites/marks';
import { importServices } from './import-services/import-services';
import { imports } from './imports/imports';
import { instanceOf } from './instance/instance';
import { intake } from './intake/intake';
import { issueTypes } from './issue-types/issue-types';
import { issues } from './issues/issues';
import { labels } from './labels/labels';
import { links } from './links/links';
import { mcp } from './mcp/mcp';
import { members } from './members/members';
import { modules } from './modules/modules';
import { pageComments } from './page-comments/page-comments';
import { notifications } from './notifications/notifications';
import { pages } from './pages/pages';
import { pictures } from './pictures/pictures';
import { planeApi } from './plane-api/plane-api';
import { projectStates } from './project-states/project-states';
import { projects } from './projects/projects';
import { publishing } from './publishing/publishing';
import { relations } from './relations/relations';
import { search } from './search/search';
import { slack } from './slack/slack';
import { states } from './states/states';
import { subIssues } from './sub-issues/sub-issues';
import { sync } from './sync/sync';
import { templates } from './templates/templates';
import { textFiles } from './text-files/text-files';
import { tokens } from './tokens/tokens';
import { upkeep } from './upkeep/upkeep';
import { users } from './users/users';
import { views } from './views/views';
import { webhooks } from './webhooks/webhooks';
import { worklogs } from './worklogs/worklogs';
import { workspaces } from './workspaces/workspaces';

export const FEATURES: readonly Feature[] = [
  instanceOf(() => FEATURES),
  auth,
  users,
  pictures,
  workspaces,
  members,
  billing,
  tokens,
  projects,
  projectStates,
  states,
  labels,
  issues,
  subIssues,
  links,
  relations,
  attachments,
  comments,
  activity,
  drafts,
  views,
  cycles,
  modules,
  estimates,
  issueTypes,
  worklogs,
  templates,
  automations,
  analytics,
  pages,
  pageComments,
  textFiles,
  search,
  duplicates,
  imports,
  issueExports,
  importServices,
  slack,
  codeHosts,
  favorites,
  dashboard,
  intake,
  publishing,
  webhooks,
  mcp,
  assistant,
  planeApi,
  // After every feature whose effects write what it tells of.
  notifications,
  auditLog,
  sync,
  upkeep,
  backups,
].map(withMarkedAnswers);
