import { can } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import {
  Database,
  FolderPlus,
  Keyboard,
  KeyRound,
  LayoutGrid,
  Moon,
  PanelLeft,
  Redo2,
  Settings,
  Sun,
  Undo2,
  UserPlus,
  Users,
} from 'lucide-react';
import { chooseTheme } from '../data/preferences';
import { useSession } from '../data/session-context';
import { usePerform } from '../data/use-perform';
import { useRights } from '../data/use-rows';
import { showOverlay } from '../features/workspaces/shell-overlay';
import {
  SIDEBAR_SHORTCUT,
  useSidebarCollapsed,
} from '../features/workspaces/use-sidebar-collapsed';
import { useCommands, type Command } from '../ui/commands';
import { useTheme } from '../ui/theme';
import { workspacePlaces } from './workspace-places';

/** Offers what can be done on every screen. Mounted before the screen, whose own keys then win. */
export function ShellCommands(): null {
  const { slug } = useSession();
  const { undo, redo } = usePerform();
  const { theme } = useTheme();
  const [isCollapsed, setCollapsed] = useSidebarCollapsed();
  const rights = useRights();
  const isAdmin = can.manageWorkspace(rights);
  const navigate = useNavigate();
  const otherTheme = theme === 'dark' ? 'light' : 'dark';
  const openPalette = (): void => showOverlay('palette');
  const toSettings = (section: string) => (): void =>
    void navigate({ to: '/$slug/settings/$section', params: { slug, section } });

  const commands: (Command | false)[] = [
    {
      label: 'Search and commands',
      shortcuts: ['Mod K'],
      worksInText: true,
      isHidden: true,
      run: openPalette,
    },
    { label: 'Search', shortcuts: ['/'], isHidden: true, run: openPalette },
    { label: 'Undo', icon: Undo2, shortcuts: ['Mod Z'], run: undo },
    { label: 'Redo', icon: Redo2, shortcuts: ['Mod Shift Z', 'Mod Y'], run: redo },
    can.createProject(rights) && {
      label: 'New project',
      icon: FolderPlus,
      run: () => showOverlay('create-project'),
    },
    isAdmin && {
      label: 'Invite people',
      icon: UserPlus,
      run: toSettings('invitations'),
    },
    // The palette has these among its places.
    ...workspacePlaces(slug, rights).map(({ label, link, shortcut }) => ({
      label: `Go to ${label.toLowerCase()}`,
      shortcuts: shortcut ? [shortcut] : [],
      isHidden: true,
      run: () => void navigate(link),
    })),
    {
      label: 'All projects',
      icon: LayoutGrid,
      shortcuts: ['G then P'],
      run: () => void navigate({ to: '/$slug', params: { slug } }),
    },
    {
      label: isAdmin ? 'Workspace settings' : 'Your settings',
      icon: Settings,
      shortcuts: ['G then S'],
      run: toSettings(isAdmin ? 'general' : 'membership'),
    },
    isAdmin && { label: 'Workspace members', icon: Users, run: toSettings('members') },
    can.useTokens(rights) && {
      label: 'API tokens',
      icon: KeyRound,
      run: isAdmin
        ? toSettings('api-tokens')
        : () => void navigate({ to: '/profile/$section', params: { section: 'api-tokens' } }),
    },
    {
      label: `Switch to the ${otherTheme} theme`,
      icon: otherTheme === 'dark' ? Moon : Sun,
      run: () => chooseTheme(otherTheme),
    },
    {
      label: isCollapsed ? 'Show the sidebar' : 'Hide the sidebar',
      icon: PanelLeft,
      shortcuts: [SIDEBAR_SHORTCUT],
      run: () => setCollapsed(!isCollapsed),
    },
    { label: 'Sync and local database', icon: Database, run: () => showOverlay('sync') },
    {
      label: 'Keyboard shortcuts',
      icon: Keyboard,
      shortcuts: ['?'],
      run: () => showOverlay('shortcuts'),
    },
  ];
  useCommands(commands.filter((command) => command !== false));
  return null;
}
