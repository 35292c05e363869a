import { useNavigate } from '@tanstack/react-router';
import { CircleUserRound, Keyboard, LogOut, Monitor, Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Avatar } from '../../ui/avatar';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuLabel, MenuRadioGroup, MenuSeparator } from '../../ui/menu-items';
import { useTheme } from '../../ui/theme';
import { useSignOut } from './use-sign-out';
import { useSignedIn } from './use-signed-in';

const THEMES = [
  { value: 'light', label: 'Light', icon: <Sun /> },
  { value: 'dark', label: 'Dark', icon: <Moon /> },
  { value: 'system', label: 'Like the system', icon: <Monitor /> },
] as const;

export function AccountMenu({ onShowShortcuts }: { onShowShortcuts(): void }): ReactElement {
  const { account } = useSignedIn();
  const { choice, setChoice } = useTheme();
  const signOut = useSignOut(account.id);
  const navigate = useNavigate();
  const params = { slug: useSession().slug, userId: account.id, tab: 'assigned' };
  const trigger = (
    <IconButton label="Your account">
      <Avatar id={account.id} name={account.display_name} decorative />
    </IconButton>
  );
  return (
    <>
      <Menu trigger={trigger} side="top">
        <MenuLabel>{account.email}</MenuLabel>
        <MenuItem
          icon={<CircleUserRound />}
          onSelect={() => void navigate({ to: '/$slug/profile/$userId/$tab', params })}
        >
          Your profile
        </MenuItem>
        <MenuSeparator />
        <MenuRadioGroup value={choice} onChange={setChoice} options={THEMES} />
        <MenuSeparator />
        <MenuItem icon={<Keyboard />} shortcut="?" onSelect={onShowShortcuts}>
          Keyboard shortcuts
        </MenuItem>
        <MenuItem icon={<LogOut />} onSelect={signOut.start}>
          Sign out
        </MenuItem>
      </Menu>
      {signOut.dialog}
    </>
  );
}
