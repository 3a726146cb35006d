/** Reads an IndexedDB store's keys, and so also waits for the writes that came before. */
export const recordKeys = (page, databaseName, storeName) =>
  page.evaluate(
    async ([name, store]) => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(name));
      return result(database.transaction(store).objectStore(store).getAllKeys());
    },
    [databaseName, storeName],
  );

export const countRecords = async (...store) => (await recordKeys(...store)).length;
