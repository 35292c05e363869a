// The everyday screens, but for a project's issues. They load together, after the first board.

export {
  ForgotPasswordScreen,
  ResetPasswordScreen,
  SetPasswordScreen,
} from '../features/auth/password-screens';
export { SignInScreen, SignUpScreen } from '../features/auth/sign-in-screen';
export { ActiveCyclesScreen } from '../features/cycles/active-cycles-screen';
export { CycleScreen } from '../features/cycles/cycle-screen';
export { CyclesScreen } from '../features/cycles/cycles-screen';
export { HomeScreen } from '../features/home/home-screen';
export { InboxScreen } from '../features/inbox/inbox-screen';
export { UnsubscribeScreen } from '../features/inbox/unsubscribe-screen';
export { IntakeScreen } from '../features/intake/intake-screen';
export { BrowseIssueScreen } from '../features/issues/browse-issue-screen';
export { IssueScreen } from '../features/issues/issue-screen';
export { ArchiveScreen, ProjectDraftsScreen } from '../features/issues/scopes/project-scopes';
export { DraftsScreen } from '../features/issues/scopes/workspace-scopes';
export { InvitationScreen } from '../features/members/invitation-screen';
export { ModuleScreen } from '../features/modules/module-screen';
export { ModulesScreen } from '../features/modules/modules-screen';
export { PageScreen } from '../features/pages/page-screen';
export { PagesScreen } from '../features/pages/pages-screen';
export { ProfileScreen } from '../features/profile/profile-screen';
export { ProjectsScreen } from '../features/projects/projects-screen';
export { ProjectViewScreen, WorkspaceViewScreen } from '../features/views/view-screen';
export { ProjectViewsScreen, ViewsScreen } from '../features/views/views-screen';
export { CreateWorkspaceScreen } from '../features/workspaces/create-workspace-screen';
