/** Puts text on the clipboard and says whether that worked. Call it from a click or a key press. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API.
    return copyByCommand(text);
  }
}

function copyByCommand(text: string): boolean {
  let wasWritten = false;
  function write(event: ClipboardEvent): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    event.clipboardData?.setData('text/plain', text);
    wasWritten = event.clipboardData !== null;
  }

  // Safari copies only when something is selected. Focus stays put, so open menus are undisturbed.
  const holder = document.createElement('span');
  holder.textContent = text;
  holder.style.cssText = 'position:fixed;top:0;opacity:0;user-select:text';
  document.body.append(holder);
  const selection = document.getSelection();
  const needsSelection =
    selection?.type === 'None' || document.activeElement instanceof HTMLButtonElement;
  if (needsSelection) selection?.selectAllChildren(holder);

  window.addEventListener('copy', write, true);
  try {
    return document.execCommand('copy') && wasWritten;
  } catch {
    return false;
  } finally {
    window.removeEventListener('copy', write, true);
    holder.remove();
  }
}
