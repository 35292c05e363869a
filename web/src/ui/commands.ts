import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { isComposing, isTypingTarget } from './keyboard';

/** Something the user can do now. One registry feeds the shortcuts and the palette. */
export interface Command {
  label: string;
  icon?: LucideIcon;
  /** The first is the one shown: 'C', 'Space', 'Escape', 'ArrowDown', 'Mod Z', 'G then M'. */
  shortcuts?: string[];
  /** Whether the shortcut also works while the user is typing. */
  worksInText?: boolean;
  /** For steps such as "next row", which make no sense in the palette. */
  isHidden?: boolean;
  run(): void;
}

const sources: { current: readonly Command[] }[] = [];

/** What can be done now, the most recently mounted first. */
export function currentCommands(): Command[] {
  return sources.toReversed().flatMap((source) => source.current);
}

/** Offers commands while the caller is mounted. Leave out those that do not apply. */
export function useCommands(commands: readonly Command[]): void {
  const latest = useRef(commands);
  useEffect(() => {
    latest.current = commands;
  });
  useEffect(() => {
    sources.push(latest);
    return () => void sources.splice(sources.indexOf(latest), 1);
  }, []);
}

/** A key press, written as a command's shortcuts are. */
export function shortcutOf(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key;
  // Shift is part of typing a sign such as "?", on layouts that need it.
  const isSign = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  const parts = [
    (event.ctrlKey || event.metaKey) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && !isSign && 'Shift',
    key.length === 1 ? key.toUpperCase() : key,
  ];
  return parts.filter(Boolean).join(' ');
}

function activatesFocusedControl(event: KeyboardEvent, shortcut: string): boolean {
  const isControl = event.target instanceof Element && event.target.closest('button, a, input');
  return Boolean(isControl) && (shortcut === 'Enter' || shortcut === 'Space');
}

const SEQUENCE_PATIENCE = 1500;

/** The key that has just begun a sequence. */
let leader: { key: string; at: number } | undefined;

function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || !event.key || isComposing(event)) return;
  const key = shortcutOf(event);
  const isSecond = leader !== undefined && event.timeStamp - leader.at < SEQUENCE_PATIENCE;
  const shortcut = isSecond && key.length === 1 ? `${leader?.key} then ${key}` : key;
  leader = undefined;
  if (activatesFocusedControl(event, shortcut)) return;
  const isTyping = isTypingTarget(event);
  const usable = currentCommands().filter(({ worksInText }) => worksInText || !isTyping);
  const command = usable.find(({ shortcuts }) => shortcuts?.includes(shortcut));
  if (!command) {
    const keys = usable.flatMap(({ shortcuts = [] }) => shortcuts);
    if (keys.some((one) => one.startsWith(`${shortcut} then `)))
      leader = { key, at: event.timeStamp };
    return;
  }
  event.preventDefault();
  command.run();
}

/** Call it once. */
export function startShortcuts(): void {
  window.addEventListener('keydown', runShortcut);
}
