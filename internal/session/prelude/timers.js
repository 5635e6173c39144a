// Timers on the host's clock. Times are in nanoseconds, so that whole milliseconds add exactly.
const MS = 1e6;
// A chain of timers that are due at once would never let the clock move, so past these depths each link waits.
const TIMEOUT_DEPTH = 5;
const IMMEDIATE_DEPTH = 1000;
const CLAMPED = 4 * MS;

const byId = new Map();
const queue = []; // latest first
const outside = { timeouts: 0, immediates: 0 };
let running = outside;
let lastId = 0;
let lastOrder = 0;
let now = 0;

const realTime = Date.now;
/** What `performance.now` last gave, in milliseconds, and the real time of that if the clock runs on within this turn. */
let reading = 0;
let readAt;

/** It may get ahead of a game that stalls, but never goes back. */
function performanceNow() {
  if (readAt !== undefined) {
    const at = realTime();
    reading += Math.max(0, at - readAt);
    readAt = at;
  }
  return reading;
}

/** Where a timer stands in the queue, or would. */
function position({ due, order }) {
  let low = 0;
  let high = queue.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = queue[middle];
    if (other.due > due || (other.due === due && other.order > order)) low = middle + 1;
    else high = middle;
  }
  return low;
}

function enqueue(timer, due) {
  timer.due = due;
  timer.order = ++lastOrder;
  queue.splice(position(timer), 0, timer);
}

function add(callback, args, wait, timeouts, immediates, period) {
  const timer = { id: ++lastId, callback, args, timeouts, immediates, period, due: 0, order: 0 };
  byId.set(timer.id, timer);
  enqueue(timer, now + wait);
  return timer.id;
}

function addTimeout(caller, callback, delay, args, repeats) {
  port.needFunction(callback, caller);
  const period = delay > 0 ? Math.round(Math.min(delay, 2 ** 31 - 1) * MS) : 0;
  const wait = running.timeouts > TIMEOUT_DEPTH ? Math.max(period, CLAMPED) : period;
  return add(callback, args, wait, running.timeouts + 1, 0, repeats ? period : undefined);
}

function clear(id) {
  const timer = byId.get(id);
  if (!timer) return;
  byId.delete(id);
  queue.splice(position(timer), 1);
}

/** An interval keeps its beat, but does not make up for beats that the clock has jumped over. */
function repeat(timer) {
  const period = timer.timeouts++ > TIMEOUT_DEPTH ? Math.max(timer.period, CLAMPED) : timer.period;
  enqueue(timer, timer.due + period > now ? timer.due + period : now + period);
}

port.timers = {
  setClock(time) {
    now = time;
    running = outside;
    reading = Math.max(reading, time / MS);
    readAt = undefined;
  },
  runClock() {
    readAt = realTime();
  },
  nextDue: () => (queue.length > 0 ? queue[queue.length - 1].due : Infinity),
  /** A mark for runNext: timers set after it wait for another turn. */
  mark: () => lastOrder,
  /** The timer still counts as running afterwards, for the microtasks that it leaves. */
  runNext(mark) {
    const timer = queue[queue.length - 1];
    if (!timer || timer.due > now || timer.order > mark) return false;
    running = queue.pop();
    if (timer.period === undefined) byId.delete(timer.id);
    else repeat(timer);
    port.guard(timer.callback, ...timer.args);
    return true;
  },
};

Object.assign(globalThis, {
  setTimeout: (callback, delay, ...args) => addTimeout("setTimeout", callback, delay, args, false),
  setInterval: (callback, delay, ...args) => addTimeout("setInterval", callback, delay, args, true),
  setImmediate(callback, ...args) {
    const wait = running.immediates >= IMMEDIATE_DEPTH ? CLAMPED : 0;
    return add(port.needFunction(callback, "setImmediate"), args, wait, running.timeouts, running.immediates + 1);
  },
  requestAnimationFrame(callback) {
    port.needFunction(callback, "requestAnimationFrame");
    return add(() => callback(now / MS), [], MS / 1000, 0, 0);
  },
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
  cancelAnimationFrame: clear,
  performance: { now: performanceNow },
});
