// Runs the modules that the server has joined into bundles (bundles.py), in the order in which a browser would.

/**
 * What a joined module has in place of `import`, `export` and `import.meta`.
 * @typedef {object} Handle
 * @property {(address: string, name: string, set: (value: unknown) => void) => void} take
 * @property {(name: string, value: unknown) => void} give
 * @property {(name: string, read: () => unknown) => void} expose Gives a variable, now and whenever it is `changed`.
 * @property {<T>(name: string, result: T) => T} changed Wraps an assignment.
 * @property {(specifier: string) => Promise<any>} import
 * @property {{url: string, resolve(specifier: string): string}} meta
 */
/** @typedef {(handle: Handle) => Generator | AsyncGenerator} Converted */
/** @typedef {{modules: Record<string, [imports: string[], body: Converted]>, styles: Record<string, string>}} Bundle */

const RETRY_MS = [250, 500, 1000, 2000, 4000];

class Module {
  /** @type {Record<string, unknown>} */
  exports = Object.create(null);
  /** @type {Map<string, ((value: unknown) => void)[]>} */
  takers = new Map();
  /** @type {string[]} */
  #imports = [];
  /** @type {Generator | AsyncGenerator | undefined} */
  #body;

  /** @param {string} address */
  constructor(address) {
    this.address = address;
  }

  /** Binds its imports, and exports its functions. @param {string[]} imports @param {Converted} body */
  link(imports, body) {
    const url = new URL(this.address, location.href).href;
    const resolve = (/** @type {string} */ specifier) => new URL(specifier, url).href;
    /** @type {Map<string, () => unknown>} */
    const readers = new Map();
    /** @type {Handle["give"]} */
    const give = (name, value) => {
      this.exports[name] = value;
      for (const set of this.takers.get(name) ?? []) set(value);
    };
    this.#imports = imports;
    this.#body = body({
      take(address, name, set) {
        const { exports, takers } = moduleAt(address);
        if (name in exports) set(exports[name]);
        else if (!takers.get(name)?.push(set)) takers.set(name, [set]);
        taken.push([address, name]);
      },
      give,
      expose(name, read) {
        readers.set(name, read);
        give(name, read());
      },
      changed(name, result) {
        const read = readers.get(name);
        if (read) give(name, read());
        return result;
      },
      import: (specifier) => load(resolve(specifier)),
      meta: { url, resolve },
    });
    this.#body.next();
  }

  /** Runs it once, after its imports. Only an entry can give a promise. */
  run() {
    const body = this.#body;
    this.#body = undefined;
    if (body) for (const address of this.#imports) moduleAt(address).run();
    return body?.next();
  }
}

/** @type {Map<string, Module>} */
const modules = new Map();
/** @type {Map<string, string>} */
const styles = new Map();
/** By each bundle's entry. @type {Map<string, Promise<unknown>>} */
const loading = new Map();
/** The imports of the bundle that is being linked. @type {[address: string, name: string][]} */
let taken = [];

/** @param {string} address */
function moduleAt(address) {
  if (!modules.has(address)) modules.set(address, new Module(address));
  return /** @type {Module} */ (modules.get(address));
}

/** As `import()`, for an entry or for any module that is not in a bundle. @param {string} url */
function load(url) {
  const { pathname: entry } = new URL(url);
  const preload = [...document.querySelectorAll("link")].find(({ dataset }) => dataset.entry === entry);
  if (!preload) return import(url);
  if (!loading.has(entry)) loading.set(entry, fetchBundle(preload.href).then((bundle) => start(entry, bundle)));
  return /** @type {Promise<unknown>} */ (loading.get(entry));
}

/** Tries until the network lets it through. @param {string} url @returns {Promise<Bundle>} */
async function fetchBundle(url) {
  for (let attempt = 0; ; attempt++) {
    try {
      // A browser remembers that an address failed.
      return await import(attempt ? `${url}?attempt=${attempt}` : url);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      await new Promise((resume) => setTimeout(resume, RETRY_MS[attempt] ?? RETRY_MS.at(-1)));
    }
  }
}

/** @param {string} entry @param {Bundle} bundle */
async function start(entry, bundle) {
  for (const [address, text] of Object.entries(bundle.styles)) styles.set(new URL(address, location.href).href, text);
  const imports = (taken = /** @type {typeof taken} */ ([]));
  for (const [address, parts] of Object.entries(bundle.modules)) moduleAt(address).link(...parts);
  await moduleAt(entry).run();
  const missing = imports.find(([address, name]) => !(name in moduleAt(address).exports));
  if (missing) throw new SyntaxError(`${missing[0]} does not export ${missing[1]}`);
  return moduleAt(entry).exports;
}

globalThis.lotcastLinker = { exportsOf: (address) => moduleAt(address).exports, styles };
load(new URL("/web/main.js", location.href).href);
