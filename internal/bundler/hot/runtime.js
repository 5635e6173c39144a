// Holds the app's modules in the VM, and after a save runs again only those that must see the change.
import refresh from "react-refresh/runtime";

refresh.injectIntoGlobalHook(globalThis);

const records = new Map(); // by file: { factory, paths, imported, module, ran, shape }
const roots = new Set();
// These two outlast an update that throws, so that the next one does its work too.
const changed = new Set();
let shapes;
let app;
let reconciler;

function define(id, paths, factory) {
  if (records.get(id)?.ran) changed.add(id);
  records.set(id, Object.assign(records.get(id) ?? { imported: new Set() }, { paths, factory }));
}

function load(id) {
  const record = records.get(id);
  if (record.module) return record.module.exports;
  const module = { exports: {} };
  Object.assign(record, { module, imported: new Set(), ran: true, shape: undefined });
  const require = (path) => {
    const target = require.resolve(path);
    record.imported.add(target);
    return load(target);
  };
  require.resolve = (path) => {
    if (!records.has(record.paths[path])) throw new Error(`Module not found in bundle: ${path}`);
    return record.paths[path];
  };
  const register = (type, name) => refresh.register(type, `${id} ${name}`);
  try {
    record.factory(module, module.exports, require, register, refresh.createSignatureFunctionForTransform);
  } catch (error) {
    record.module = undefined;
    throw error;
  }
  if (record.paths) record.shape = shapeOf(module.exports, register);
  return module.exports;
}

/** The names that a module exports, if all are components: React can then swap them behind its importers' backs. */
function shapeOf(exports, register) {
  if (!exports?.__esModule) return undefined;
  const names = Object.keys(exports);
  const components = names.filter((name) => refresh.isLikelyComponentType(exportOf(exports, name)));
  for (const name of components) register(exports[name], `export ${name}`);
  return components.length === names.length ? names.join() : undefined;
}

function exportOf(exports, name) {
  try {
    return exports[name];
  } catch {
    return undefined; // it comes from a module in a cycle, which has not run that far
  }
}

function runChanged() {
  const stale = new Set();
  const expire = (id) => {
    if (stale.has(id) || !records.has(id)) return;
    stale.add(id);
    records.get(id).module = undefined;
    if (!shapes.get(id)) expireImporters(id);
  };
  const expireImporters = (id) => {
    for (const [importer, { imported }] of records) if (imported.has(id)) expire(importer);
  };
  changed.forEach(expire);
  for (const id of stale) {
    load(id);
    if (shapes.get(id) && shapes.get(id) !== records.get(id).shape) expireImporters(id);
  }
}

/** An entry that runs again makes a new app. It gets the old reconciler, which holds the state. */
function keepReconciler(koromo) {
  const createBevyReconciler = (options) => {
    reconciler ??= koromo.createBevyReconciler(options);
    return reconciler;
  };
  const createApp = (element, options) => ({
    ...createBevyReconciler(options),
    render: (root) => reconciler.render(element, root),
  });
  return { ...koromo, __esModule: true, createBevyReconciler, createApp, createBevyApp: createApp };
}

globalThis.__koromo_hot = {
  define,
  definePackage(id, exports) {
    define(id, undefined, (module) => {
      module.exports = exports();
      if (/(^|\/)node_modules\/koromo\/src\/index\.ts$/.test(id)) module.exports = keepReconciler(module.exports);
    });
  },

  /** Brings the app up to date. `ids` are the app's own modules, of which the first is the entry. */
  apply(ids) {
    for (const [id, { paths }] of records) if (paths && !ids.includes(id)) records.delete(id);
    shapes ??= new Map(Array.from(records, ([id, { shape }]) => [id, shape]));
    let next;
    try {
      runChanged();
      next = load(ids[0]).default;
    } catch (error) {
      return reportError(error);
    }
    if (typeof next?.render !== "function") {
      return __react_report_error(`${ids[0]} has no app to render: end it with \`export default createApp(<App />)\``);
    }
    changed.clear();
    shapes = undefined;
    // Another client's new app knows nothing of the old one's nodes.
    if (app && next !== app && !reconciler) return __react_request_reload();
    app = next;
    for (const root of roots) app.render(root);
    refresh.performReactRefresh();
  },

  app: {
    render(root) {
      roots.add(root);
      app?.render(root);
    },
    unmount(root) {
      roots.delete(root);
      app?.unmount?.(root);
    },
    dispatchEvent: (...event) => app?.dispatchEvent?.(...event),
  },
};
