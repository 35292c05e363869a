/** Runs work one piece at a time per key. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const turn: Promise<Result> = Promise.allSettled([this.last.get(key)])
      .then(work)
      .finally(() => this.last.get(key) === turn && this.last.delete(key));
    this.last.set(key, turn);
    return turn;
  }

  async finished(): Promise<void> {
    await Promise.allSettled(this.last.values());
  }
}
