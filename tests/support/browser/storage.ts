/** Counts an IndexedDB store's records, and so also waits for the writes that came before. */
export const countRecords = (page, databaseName, storeName) =>
  page.evaluate(
    async ([name, store]) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(name));
      return result(database.transaction(store).objectStore(store).count());
    },
    [databaseName, storeName],
  );
