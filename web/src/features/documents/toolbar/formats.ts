import { Bold, Code, Italic, Strikethrough, Underline, type LucideIcon } from 'lucide-react';

export interface Format {
  mark: string;
  label: string;
  icon: LucideIcon;
  shortcut: string;
}

export const FORMATS: Format[] = [
  { mark: 'bold', label: 'Bold', icon: Bold, shortcut: 'Mod B' },
  { mark: 'italic', label: 'Italic', icon: Italic, shortcut: 'Mod I' },
  { mark: 'underline', label: 'Underline', icon: Underline, shortcut: 'Mod U' },
  { mark: 'strike', label: 'Strikethrough', icon: Strikethrough, shortcut: 'Mod Shift S' },
  { mark: 'code', label: 'Code', icon: Code, shortcut: 'Mod E' },
];
