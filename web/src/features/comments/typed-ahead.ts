/** Past this the editor is not coming, and the keys are the app's again. */
const PATIENCE_MS = 10_000;

let held: { text: string; end: AbortController } | undefined;

/** Stops holding, and gives what was typed meanwhile. */
export function takeTypedAhead(): string {
  const text = held?.text ?? '';
  held?.end.abort();
  held = undefined;
  return text;
}

function keep(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey } = event;
  if (key === 'Escape' || key === 'Tab') takeTypedAhead();
  // Windows reports AltGr as Ctrl and Alt.
  if (!held || metaKey || (ctrlKey && !event.getModifierState('AltGraph'))) return;
  if (key === 'Backspace') held.text = [...held.text].slice(0, -1).join('');
  else if (key === 'Enter') held.text += '\n';
  else if ([...key].length === 1) held.text += key;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Keeps what is typed for an editor that has been asked for and is not there yet. The keys would
 * otherwise go to the text that still has the focus, or to the app's shortcuts.
 */
export function holdTyping(): () => void {
  takeTypedAhead();
  const own = (held = { text: '', end: new AbortController() });
  const stop = (): void => void (held === own && takeTypedAhead());
  const options = { capture: true, signal: own.end.signal };
  window.addEventListener('keydown', keep, options);
  window.addEventListener('pointerdown', stop, options);
  setTimeout(stop, PATIENCE_MS);
  return stop;
}
