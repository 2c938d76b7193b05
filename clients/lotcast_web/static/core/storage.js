// What this browser remembers between visits, and what one tab remembers through a reload.

const TOKEN = "token";

class Store {
  /** What the browser would not take, since its storage is blocked or full. @type {Map<string, string | null>} */
  #unstored = new Map();

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.area = area;
  }

  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  get(name, otherwise) {
    try {
      const text = this.#unstored.has(name) ? this.#unstored.get(name) : window[this.area].getItem(`lotcast.${name}`);
      return JSON.parse(text ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {string} name @param {unknown} value Null forgets it. */
  set(name, value) {
    const text = value == null ? null : JSON.stringify(value);
    try {
      if (text === null) window[this.area].removeItem(`lotcast.${name}`);
      else window[this.area].setItem(`lotcast.${name}`, text);
      this.#unstored.delete(name);
    } catch {
      this.#unstored.set(name, text);
    }
  }

  /** Whether it will be gone with this page. @param {string} name */
  loses(name) {
    return !!this.#unstored.get(name);
  }
}

export const browserStore = new Store("localStorage");
export const tabStore = new Store("sessionStorage");

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  return browserStore.get(name, otherwise);
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  browserStore.set(name, value);
}

/** Whether this browser will be a stranger once the tab is closed. */
export function forgetsUser() {
  return browserStore.loses(TOKEN);
}

/** With storage blocked, the token rides in the tab's history, so that a reload does not cost a seat. */
export function keepTokenInHistory() {
  const token = forgetsUser() ? recall(TOKEN, null) : null;
  if (token !== (history.state?.token ?? null)) history.replaceState({ token }, "");
}

if (history.state?.token && !recall(TOKEN, null)) browserStore.set(TOKEN, history.state.token);
addEventListener("hashchange", keepTokenInHistory);
