import { errorMessage } from './error-message';

export const IDLE_SAVE_MS = 2000;

export interface DraftSource {
  value: string;
  /** May return a promise; if that rejects, the typed text is kept beside the reason. */
  onSave: (value: string) => unknown;
  required?: boolean;
}

interface DraftState {
  text: string;
  isUnsaved: boolean;
  error: string | null;
}

/** The unsaved edit of one line of text, and the rules for when it is saved. */
export class TextDraft {
  #source: DraftSource;
  #saved: string;
  #state: DraftState;
  #edits = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #listeners = new Set<() => void>();

  constructor(source: DraftSource) {
    this.#source = source;
    this.#saved = source.value;
    this.#state = { text: source.value, isUnsaved: false, error: null };
  }

  readonly getState = (): DraftState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes the newest value and callback. An unsaved edit wins over an outside change. */
  follow(source: DraftSource): void {
    const hasChanged = source.value !== this.#source.value;
    this.#source = source;
    if (!hasChanged) return;
    this.#saved = source.value;
    // The echo of a save is trimmed, and must not eat a space the user has just typed.
    const isEcho = source.value === this.#state.text.trim();
    if (!this.#state.isUnsaved && !isEcho) this.revert();
  }

  /** Records typing. Half-composed input-method text does not start the idle timer. */
  edit(text: string, isComposing = false): void {
    this.#edits += 1;
    this.#set({ text: text.replace(/[\r\n]+/g, ' '), isUnsaved: true, error: null });
    if (!isComposing) this.#timer = setTimeout(() => void this.save(), IDLE_SAVE_MS);
  }

  /** Whether the text is empty although it is required. */
  isMissing(): boolean {
    return Boolean(this.#source.required) && this.#state.text.trim() === '';
  }

  async save(): Promise<void> {
    const { text, isUnsaved } = this.#state;
    if (!isUnsaved) return;
    if (this.isMissing()) {
      this.#set({ text, isUnsaved, error: 'This cannot be empty.' });
      return;
    }
    this.#set({ text, isUnsaved: false, error: null });
    const value = text.trim();
    if (value === this.#saved) return;
    this.#saved = value;
    const editsAtSave = this.#edits;
    try {
      await this.#source.onSave(value);
    } catch (error) {
      if (this.#saved === value) this.#saved = this.#source.value;
      if (editsAtSave === this.#edits)
        this.#set({ text, isUnsaved: true, error: errorMessage(error) });
    }
  }

  revert(): void {
    this.#set({ text: this.#saved, isUnsaved: false, error: null });
  }

  #set(state: DraftState): void {
    clearTimeout(this.#timer);
    this.#state = state;
    for (const listener of this.#listeners) listener();
  }
}
