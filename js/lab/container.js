// What JupyterLab loads: a module-federation container. It is written out here because JupyterLab's own
// builder would bring a second bundler and hundreds of packages for these few lines.
import { name } from "./package.json";
import { PACKAGES, plugin } from "./plugin.js";

/** @type {Record<string, Record<string, {get: () => Promise<() => any>, loaded?: unknown}>>} */
let shared = {};

/** The host's own copy of a package. @param {string} wanted */
async function load(wanted) {
  const versions = Object.values(shared[wanted]);
  return (await (versions.find((version) => version.loaded) ?? versions[0]).get())();
}

async function plugins() {
  if (!PACKAGES.every((wanted) => wanted in shared)) return []; // as in Voilà
  return [plugin(Object.assign({}, ...(await Promise.all(PACKAGES.map(load)))))];
}

const host = /** @type {any} */ (window);
host._JUPYTERLAB ??= {};
host._JUPYTERLAB[name] = {
  /** @param {typeof shared} scope */
  init(scope) {
    shared = scope;
  },
  async get() {
    const module = { __esModule: true, default: await plugins() };
    return () => module;
  },
};
