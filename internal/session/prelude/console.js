// console, whose lines go to the host.
port.format = (args) => (args.length === 1 && typeof args[0] === "string" ? args[0] : port.lazy("format").format(args));

const counts = new Map();
const started = new Map();
let indent = "";

function write(level, args) {
  const text = port.format(args);
  port.request("console", { name: level, text: indent ? text.replace(/^/gm, indent) : text });
}

function writer(level) {
  return (...args) => write(level, args);
}

function group(...args) {
  if (args.length > 0) write("log", args);
  indent += "  ";
}

function timeLog(label = "default") {
  if (started.has(label)) write("log", [`${label}: ${Date.now() - started.get(label)} ms`]);
}

globalThis.console = {
  debug: writer("debug"),
  log: writer("log"),
  info: writer("info"),
  warn: writer("warn"),
  error: writer("error"),
  dir: (value) => write("log", ["%o", value]),
  table: (value) => write("log", ["%o", value]),
  trace: (...args) => write("log", [`${port.format(args)}\n${port.framesOf(new Error())}`]),
  assert(holds, ...args) {
    if (!holds) write("error", [args.length > 0 ? `Assertion failed: ${port.format(args)}` : "Assertion failed"]);
  },
  group,
  groupCollapsed: group,
  groupEnd() {
    indent = indent.slice(2);
  },
  count(label = "default") {
    counts.set(label, (counts.get(label) ?? 0) + 1);
    write("log", [`${label}: ${counts.get(label)}`]);
  },
  countReset: (label = "default") => void counts.delete(label),
  time: (label = "default") => void started.set(label, Date.now()),
  timeLog,
  timeEnd(label = "default") {
    timeLog(label);
    started.delete(label);
  },
};
