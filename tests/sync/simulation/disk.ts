/** What IndexedDB is to a browser: shared by its tabs, and written in whole transactions or not at all. */
export class Disk {
  data = new Map();

  async run(work, isFailing = false) {
    const data = new Map(this.data);
    const keys = async (prefix) =>
      [...data.keys()].filter((key) => key.startsWith(prefix)).toSorted();
    const result = await work({
      keys,
      get: async (key) => structuredClone(data.get(key)),
      values: async (prefix) => (await keys(prefix)).map((key) => structuredClone(data.get(key))),
      put: async (key, value) => void data.set(key, structuredClone(value)),
      delete: async (key) => void data.delete(key),
      clear: async (prefix) => (await keys(prefix)).forEach((key) => data.delete(key)),
    });
    if (isFailing) throw new Error('The disk is full.');
    this.data = data;
    return result;
  }

  values(prefix) {
    return [...this.data].filter(([key]) => key.startsWith(prefix)).map(([, value]) => value);
  }
}
