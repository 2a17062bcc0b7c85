// The game's stored values and saves, in IndexedDB. Where the browser forbids that, they last until the page closes.
class GameStorage {
  #database;
  #texts = new Map();

  async open(name) {
    const outcomeOf = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    try {
      const opening = indexedDB.open(`topple/${name}`, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("stored", { keyPath: "key" });
      const database = await outcomeOf(opening);
      for (const { key, text } of await outcomeOf(database.transaction("stored").objectStore("stored").getAll()))
        this.#texts.set(key, text);
      this.#database = database;
    } catch (error) {
      GameStorage.#warn(error);
    }
  }

  entries() {
    return Array.from(this.#texts, ([key, text]) => ({ key, text }));
  }

  // A text of null removes it.
  apply({ key, text }) {
    if (text === null) this.#texts.delete(key);
    else this.#texts.set(key, text);
    if (!this.#database) return;
    try {
      const transaction = this.#database.transaction("stored", "readwrite");
      transaction.onabort = () => GameStorage.#warn(transaction.error);
      if (text === null) transaction.objectStore("stored").delete(key);
      else transaction.objectStore("stored").put({ key, text });
      transaction.commit?.();
    } catch (error) {
      GameStorage.#warn(error);
    }
  }

  static #warn(error) {
    console.warn(`What the game stores will not be kept. ${error}`);
  }
}
