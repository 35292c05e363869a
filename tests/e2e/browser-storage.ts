/** All that the page's origin holds in IndexedDB and localStorage, as text. */
export function storedText(page) {
  return page.evaluate(async () => {
    const answerOf = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const values = [{ ...localStorage }];
    for (const { name } of await indexedDB.databases()) {
      const database = await answerOf(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        values.push(await answerOf(database.transaction(store).objectStore(store).getAll()));
      }
      database.close();
    }
    return JSON.stringify(values);
  });
}

export function appIsStored(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}
