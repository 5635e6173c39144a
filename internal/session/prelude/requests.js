// What a script asks of the game, besides ops.
const { isId } = port;
const string = (value, otherwise) => (typeof value === "string" ? value : otherwise);

function command(root, id, name, args, callId) {
  if (typeof name !== "string") throw new TypeError("__koromo_command needs a name");
  port.flushOps();
  port.request("command", {
    root: string(root, ""),
    id: isId(id) ? id : 0,
    name,
    text: string(args, "null"),
    callId: isId(callId) ? callId : 0,
  });
}

// Calls with no id get one from the far end of the range, out of the client's way.
let ownCallId = Number.MAX_SAFE_INTEGER;

// Where the engine cannot wait for a reply, a script that polls gets the reply to its last question.
const entities = new Map();
const KEPT_ENTITIES = 65536;

port.lateReplies.entity = (reply, question) => {
  const { id } = JSON.parse(question);
  entities.delete(id);
  if (reply !== "null") entities.set(id, Number(reply));
  if (entities.size > KEPT_ENTITIES) entities.delete(entities.keys().next().value);
};

Object.assign(globalThis, {
  __koromo_command: command,
  __koromo_stopwatch: () => Number(port.send("stopwatch", "")) / 1000,
  __react_call(name, args, callId) {
    if (typeof name !== "string") throw new TypeError("__react_call needs a name");
    port.flushOps();
    port.request("call", { name, text: string(args, "null"), callId: isId(callId) ? callId : ownCallId-- });
  },
  __react_request_focus(id, root) {
    if (typeof id !== "number") throw new TypeError("__react_request_focus needs a node's id");
    command(root, id, "focus");
  },
  __react_request_blur: () => command("", 0, "blur"),
  __react_request_reload: () => command("", 0, "reload"),
  __react_entity_id(id) {
    if (!isId(id)) return null;
    const reply = port.request("entity", { id });
    return reply === undefined ? (entities.get(id) ?? null) : JSON.parse(reply);
  },
  __react_report_error(message, stack, componentStack) {
    port.fault(String(message), string(stack, ""), string(componentStack, ""));
  },
});
