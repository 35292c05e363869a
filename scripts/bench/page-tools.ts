import type { Issue } from '@slipway/shared-types';

export type PlainField = 'priority' | 'state_id' | 'start_date' | 'target_date';

/** Runs inside the page, so it may refer to nothing outside itself. Times are in milliseconds. */
export class PageTools {
  sinceKey: Promise<number> = Promise.resolve(Number.NaN);
  private issues: Issue[] | undefined;

  /** Resolves, after the frame that shows the element has been painted, to the time since navigation. */
  async painted(selector: string): Promise<number> {
    const deadline = performance.now() + 60_000;
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() > deadline) throw new Error(`${selector} was never shown.`);
    } while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }

  expectAfterKey(selector: string): void {
    const pressed = new Promise<Event>((resolve) =>
      addEventListener('keydown', resolve, { capture: true, once: true }),
    );
    this.sinceKey = pressed.then(async (event) => (await this.painted(selector)) - event.timeStamp);
  }

  async stored(projectId: string): Promise<void> {
    await navigator.serviceWorker.ready;
    const isThere = async (): Promise<boolean> => {
      const [meta] = await this.read<{ sets: string[] }>('meta');
      return meta?.sets.includes(`issues:${projectId}`) ?? false;
    };
    while (!(await isThere())) await new Promise((resolve) => setTimeout(resolve, 500));
  }

  async timeBareRead(): Promise<number> {
    const start = performance.now();
    await this.read('chunk:');
    return performance.now() - start;
  }

  /** Groups by a field and sorts each group; or, for `order`, sorts all by the field. */
  async timePlain(way: 'group' | 'order', field: PlainField): Promise<number> {
    this.issues ??= (await this.read<{ issue?: Issue[] }>('chunk:')).flatMap(
      (chunk) => chunk.issue ?? [],
    );
    const start = performance.now();
    if (way === 'order') {
      const keyOf = (issue: Issue): string => issue[field] ?? '~';
      this.issues.toSorted((a, b) => {
        const first = keyOf(a);
        const second = keyOf(b);
        return first === second ? a.sequence_id - b.sequence_id : first < second ? -1 : 1;
      });
      return performance.now() - start;
    }
    const groups = new Map<string | null, Issue[]>();
    for (const issue of this.issues) {
      const group = groups.get(issue[field]);
      if (group) group.push(issue);
      else groups.set(issue[field], [issue]);
    }
    const newestFirst = (a: Issue, b: Issue): number => {
      if (a.created_at === b.created_at) return b.sequence_id - a.sequence_id;
      return a.created_at < b.created_at ? 1 : -1;
    };
    for (const group of groups.values()) group.sort(newestFirst);
    return performance.now() - start;
  }

  private async read<Value>(prefix: string): Promise<Value[]> {
    const name = (await indexedDB.databases()).find((database) =>
      database.name?.includes(':cache:'),
    )?.name;
    if (!name) return [];
    const database = await this.answerOf(indexedDB.open(name));
    const store = database.transaction('records').objectStore('records');
    const values = await this.answerOf(store.getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
    database.close();
    return values;
  }

  private answerOf<Value>(request: IDBRequest<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      request.addEventListener('success', () => resolve(request.result));
      request.addEventListener('error', reject);
    });
  }
}

/** The compiler wraps functions in a helper that keeps their names, which the page lacks. */
export const PAGE_TOOLS = `globalThis.__name = (value) => value; globalThis.tools = new (${PageTools})();`;
