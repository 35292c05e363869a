/** The smallest thing that can be listened to. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>();

  /** Returns the function that stops listening. */
  readonly listen = (listener: (value: Value) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get hasListeners(): boolean {
    return this.listeners.size > 0;
  }

  emit(value: Value): void {
    for (const listener of Array.from(this.listeners)) listener(value);
  }
}
