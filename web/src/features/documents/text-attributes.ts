import './document.css';

/** The look and the accessible role of an editor's element. */
export function textAttributes(label: string, isEditable: boolean): Record<string, string> {
  return {
    class: 'document text-doc',
    role: 'textbox',
    'aria-label': label,
    'aria-multiline': 'true',
    'aria-readonly': String(!isEditable),
    tabindex: '0',
  };
}
