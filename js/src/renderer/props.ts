// Turns props into JSON. This runs for every node, often on an interpreter, so the common cases call little, and
// strings are joined with +, which QuickJS does faster than a template.
import { reportError } from "../host";
import { type Instance, type Props, SPAN, TEXT } from "./instance";

const stringify = JSON.stringify;
const keys = Object.keys;

/** The text of children that are all primitives, or else null. */
export function joinText(children: unknown): string | null {
  if (typeof children === "string") return children;
  if (typeof children === "number" || typeof children === "bigint") return `${children}`;
  if (children === undefined || children === null || typeof children === "boolean") return "";
  if (!Array.isArray(children)) return null;
  let text = "";
  for (let i = 0; i < children.length; i++) {
    const child: unknown = children[i];
    const piece = typeof child === "string" || typeof child === "number" ? child : joinText(child);
    if (piece === null) return null;
    text += piece;
  }
  return text;
}

/** All the props of a node that is about to be created. */
export function initialProps(node: Instance): string {
  const { props, type } = node;
  const children = props.children;
  // Most nodes have only children, and a style that this commit has met.
  const met = node.root.styles.get(props.style);
  if (met && keys(props).length === (children === undefined ? 1 : 2) && !node.suspended && !node.debugName) {
    node.style = met;
    if (type !== TEXT && type !== SPAN) return '{"style":' + met + "}";
    if (typeof children === "string" && children !== "") {
      node.text = children;
      return '{"style":' + met + ',"content":' + stringify(children) + "}";
    }
  }
  return anyInitialProps(node);
}

function anyInitialProps(node: Instance): string {
  const props = node.props;
  let json = "";
  let comma = "";
  if (props.style !== undefined || props.numberOfLines !== undefined) {
    const known = props.numberOfLines === undefined ? node.root.styles.get(props.style) : undefined;
    node.style = known ?? ownStyle(node);
    if (node.style !== "") {
      json = '"style":' + node.style;
      comma = ",";
    }
  }
  if (node.type === TEXT || node.type === SPAN) {
    node.text = typeof props.children === "string" ? props.children : (joinText(props.children) ?? "");
    if (node.text !== "") {
      json += comma + '"content":' + stringify(node.text);
      comma = ",";
    }
  }
  for (const key in props) {
    if (key === "children" || key === "style" || staysHere(key) || (key === "hidden" && node.suspended)) continue;
    const value = valueJson(props[key], key);
    if (value === "null") continue;
    json += comma + stringify(key) + ":" + value;
    comma = ",";
  }
  if (node.suspended) {
    json += comma + '"hidden":true';
    comma = ",";
  }
  if (node.debugName !== undefined) json += comma + '"debugName":' + stringify(node.debugName);
  return "{" + json + "}";
}

/** The props that differ between `old` and the node's, or "" if none does. */
export function changedProps(node: Instance, old: Props): string {
  const props = node.props;
  let json = "";
  if (props.style !== old.style || props.numberOfLines !== old.numberOfLines) {
    const style = ownStyle(node);
    if (style !== node.style) json = ',"style":' + (style || "null");
    node.style = style;
  }
  if (props.children !== old.children && (node.type === TEXT || node.type === SPAN)) {
    const text = joinText(props.children) ?? "";
    if (text !== node.text) json += ',"content":' + stringify(text);
    node.text = text;
  }
  // A widget has changed its own value, so the answer to its change must state the value even if that is the old one.
  const answers = props.revision !== old.revision;
  for (const key in props) {
    if (key === "children" || key === "style") continue;
    const value = props[key];
    const was = old[key];
    if (answers && value !== undefined && (key === "value" || key === "checked")) json += changedProp(node, key, null);
    else if (value !== was && !(typeof value === "function" && typeof was === "function")) {
      json += changedProp(node, key, was);
    }
  }
  for (const key in old) {
    if (!(key in props) && key !== "children" && key !== "style") json += changedProp(node, key, old[key]);
  }
  return json === "" ? "" : "{" + json.slice(1) + "}";
}

function changedProp(node: Instance, key: string, was: unknown): string {
  if (staysHere(key) || (key === "hidden" && node.suspended)) return "";
  const value = valueJson(node.props[key], key);
  return value === valueJson(was, key) ? "" : "," + stringify(key) + ":" + value;
}

function staysHere(key: string): boolean {
  return key === "ref" || key === "dragData" || key === "numberOfLines";
}

function ownStyle({ props, root }: Instance): string {
  const lines = props.numberOfLines;
  return styleJson(lines === undefined ? props.style : [props.style, { numberOfLines: lines }], root.styles);
}

/** The JSON of a style, or "" if there is none. Each object is written once a commit, however many nodes share it. */
function styleJson(style: unknown, cache: Map<unknown, string>): string {
  if (!style) return "";
  let json = cache.get(style);
  if (json !== undefined) return json;
  if (Array.isArray(style)) {
    json = "";
    for (let i = 0; i < style.length; i++) {
      const layer = style[i] ? styleJson(style[i], cache) : "";
      if (layer !== "") json += (json === "" ? "[" : ",") + layer;
    }
    if (json !== "") json += "]";
  } else {
    json = valueJson(style, "style");
  }
  cache.set(style, json);
  return json;
}

function valueJson(value: unknown, key: string): string {
  if (value === undefined || value === null) return "null";
  if (typeof value === "function") return "true";
  try {
    const json = stringify(value) ?? "null";
    return json.includes("null") ? (stringify(value, spellOutNonFinite) ?? "null") : json;
  } catch (error) {
    reportError(new TypeError(`koromo: the prop ${key} cannot be sent to the game: ${error}`));
    return "null";
  }
}

/** JSON would turn NaN into null, which means unset. As a string it reaches the host, which names the node. */
function spellOutNonFinite(_key: string, value: unknown): unknown {
  return typeof value === "number" && !Number.isFinite(value) ? `${value}` : value;
}
