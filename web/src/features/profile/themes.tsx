import { Monitor, Moon, Palette, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ThemeChoice } from '../../ui/theme';

export const THEMES: { value: ThemeChoice; label: string; icon: ReactElement }[] = [
  { value: 'light', label: 'Light', icon: <Sun /> },
  { value: 'dark', label: 'Dark', icon: <Moon /> },
  { value: 'system', label: 'Like the system', icon: <Monitor /> },
  { value: 'custom', label: 'Custom', icon: <Palette /> },
];
