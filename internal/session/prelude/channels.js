// The latest value of each channel, kept for a dispatcher that registers late.
const channels = new Map(); // name to { value, positions }; positions maps a row's entity to its index
let dispatcher;

function positionsOf(rows) {
  const positions = new Map();
  for (let i = 0; i < rows.length; i++) positions.set(rows[i].entity, i);
  return positions;
}

function patched(channel, patch) {
  const kept = !patch.reset && Array.isArray(channel?.value);
  let rows = kept ? channel.value.slice() : [];
  let positions = kept ? channel.positions : undefined;
  if (patch.remove?.length > 0) {
    const removed = new Set(patch.remove);
    rows = rows.filter((row) => !removed.has(row.entity));
    positions = undefined;
  }
  positions ??= positionsOf(rows);
  for (const row of patch.set ?? []) {
    if (!positions.has(row.entity)) positions.set(row.entity, rows.length);
    rows[positions.get(row.entity)] = row;
  }
  return { value: rows, positions };
}

port.publish = (name, value) => {
  channels.set(name, { value });
  dispatcher?.(name, value);
};

port.patch = (name, patch) => {
  const channel = patched(channels.get(name), patch);
  channels.set(name, channel);
  dispatcher?.(name, channel.value, patch);
};

globalThis.__react_register_bridge_dispatcher = (callback) => {
  if (port.needFunction(callback, "__react_register_bridge_dispatcher") === dispatcher) return;
  dispatcher = callback;
  globalThis.__react_bridge_dispatcher = callback;
  for (const [name, { value }] of channels) port.guard(callback, name, value);
};
