// The browser's database, for what is too large for its local storage.

export function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Gives a function that opens the database's one table for writing. It fails where the browser refuses. */
export function tableOpener(name: string, table: string): () => Promise<IDBObjectStore> {
  let database: Promise<IDBDatabase> | undefined;
  return async () => {
    if (!database) {
      const request = indexedDB.open(name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(table);
      database = resultOf(request);
    }
    return (await database).transaction(table, "readwrite").objectStore(table);
  };
}
