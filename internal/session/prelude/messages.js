// The app, the messages for it, and the order of tasks in a turn.
const { parse } = JSON;
const realTime = Date.now;
const { timers } = port;

let app;
let loading = 0;
let loadFailed = false;
let afterLoading = [];
let dispatchEvent;
let resolveCall;
let listener;

port.loaded = (exports) => {
  loading++;
  const settle = (failed) => {
    loadFailed = failed;
    loading--;
  };
  exports.then(
    (module) => {
      if (typeof module.default?.render === "function") app = module.default;
      settle(false);
    },
    (thrown) => {
      port.loadErrors.add(thrown);
      port.report(thrown);
      settle(true);
    },
  );
};

// A backlog is a turn's messages when they come from several ticks, or are very many. Each message is a task of its own,
// so each may cost a render. Once that has taken this many milliseconds, the rest share tasks, and so share renders.
const BACKLOG_PATIENCE = 25;

/** In a turn with a backlog: `{ spent, since, counts }`, the time taken by events and answers, and the last one's start. */
let backlog;

const handlers = {
  backlog() {
    backlog = { spent: 0, since: realTime(), counts: false };
  },
  clock: (_, now) => timers.setClock(now),
  realTime: timers.runClock,
  storage(_, items, quota) {
    port.stored = { items, quota };
  },
  render(root) {
    if (app) app.render(root);
    else if (!loadFailed && !port.commands)
      port.fault("the script has no app to render: end it with `export default createApp(<App />)`");
  },
  unmount(root) {
    if (typeof app?.unmount === "function") app.unmount(root);
    else globalThis.__react_unmount_root?.(root);
  },
  event(root, payload, id, type) {
    if (dispatchEvent) dispatchEvent(root, id, type, payload);
    else app?.dispatchEvent?.(root, id, type, payload);
  },
  publish: port.publish,
  patch: port.patch,
  emit: (name, value) => listener?.(name, value),
  resolve: (_, value, callId) => resolveCall?.(callId, value),
};

let inbox = [];
let next = 0;

port.accept = (text) => {
  const end = text.indexOf("\n");
  const [kind, name, id, type] = parse(text.slice(0, end));
  inbox.push({ kind, name, id, type, body: text.slice(end + 1) });
};

function handle(message) {
  const { kind, name, id, type, body } = message;
  if ((loading > 0 || afterLoading.length > 0) && (kind === "render" || kind === "unmount")) {
    afterLoading.push(message);
    return;
  }
  let value;
  try {
    value = body === "" ? null : parse(body);
  } catch (error) {
    port.fault(`the ${kind} of "${type || name || id}" was dropped: it is not JSON: ${error.message}`);
    return;
  }
  port.guard(handlers[kind], name, value, id, type);
}

const isChannel = (message) => message?.kind === "publish" || message?.kind === "patch";
const isEvent = (message) => message?.kind === "event" || message?.kind === "emit";
const isAnswer = (message) => message?.kind === "resolve";

/** Notes the time that the last message took, with its microtasks, and tells Go that the script is not stuck. */
function noteProgress(upcoming) {
  if (backlog === undefined) return;
  const now = realTime();
  if (backlog.counts) backlog.spent += now - backlog.since;
  if (now !== backlog.since) port.send("progress", "");
  backlog.since = now;
  backlog.counts = isEvent(upcoming) || isAnswer(upcoming);
}

function shareTask(first, second) {
  // Neighbouring channels change in one task, so that React renders once for them all.
  if (isChannel(first)) return isChannel(second);
  if (backlog === undefined || backlog.spent < BACKLOG_PATIENCE) return false;
  // An answer reaches the script in a microtask, so an event in the same task would overtake it.
  return isAnswer(first) ? isAnswer(second) : isEvent(first) && isEvent(second);
}

function runMessage() {
  if (loading === 0 && afterLoading.length > 0) {
    inbox = [...afterLoading, ...inbox.slice(next)];
    afterLoading = [];
    next = 0;
  }
  if (next === inbox.length) {
    noteProgress();
    backlog = undefined;
    return false;
  }
  do {
    noteProgress(inbox[next]);
    handle(inbox[next++]);
  } while (shareTask(inbox[next - 1], inbox[next]));
  return true;
}

let mark;
let toldDue = Infinity;

port.step = () => {
  port.reportRejections();
  if (runMessage()) return true;
  mark ??= timers.mark();
  if (timers.runNext(mark)) return true;
  mark = undefined;
  inbox = [];
  next = 0;
  port.flushOps();
  if (toldDue !== timers.nextDue()) {
    toldDue = timers.nextDue();
    port.send("due", String(toldDue));
  }
  return false;
};

Object.assign(globalThis, {
  __react_register_event_dispatcher(callback) {
    dispatchEvent = port.needFunction(callback, "__react_register_event_dispatcher");
    globalThis.__react_event_dispatcher = callback;
  },
  __react_register_bridge_call_resolver(callback) {
    resolveCall = port.needFunction(callback, "__react_register_bridge_call_resolver");
    globalThis.__react_bridge_call_resolver = callback;
  },
  __koromo_register_listener(callback) {
    listener = port.needFunction(callback, "__koromo_register_listener");
  },
  // What is queued is always delivered before any timer, so there is nothing for these to do.
  __react_flush_events() {},
  __react_flush_bridge() {},
});
