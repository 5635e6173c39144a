// Turns the props of React's SVG elements into the host's: how a shape is painted goes into its style, where it can
// take transitions and live values, and its geometry goes into `attributes`.
import type { Props } from "./instance";

/** Attributes that are style keys too. */
const PRESENTATION =
  /^(fill|stroke|(fill|stroke)Opacity|(fill|clip)Rule|stroke(Width|Linecap|Linejoin|Miterlimit|Dasharray|Dashoffset)|paintOrder|opacity|color|visibility|cursor|font(Size|Family|Weight|Style)|letterSpacing|direction)$/;
/** Attributes that SVG spells with hyphens. The others keep their capitals, as `viewBox` does. */
const HYPHENATED =
  /^(clipPath|textAnchor|dominantBaseline|stop(Color|Opacity)|vectorEffect|maskType|marker(Start|Mid|End)|transformOrigin)$/;
/** Props that mean something only to a browser. */
const IGNORED = /^(aria[A-Z]|data[A-Z]|xmlns|className$|version$|tabIndex$)/;
/** Handlers, and the props of every element. */
const HOSTS =
  /^(on[A-Z]|(children|ref|testID|navID|nav|components|hidden|disabled|checked|part|autoFocus|hotkeys|capturesKeys|capturesPointer|contextMenu|dragKind|dragData|dropKinds|role|label|sound|anchor)$)/;

/** The handlers that React's own types offer on a shape, where koromo has another name. */
const HANDLERS: Readonly<Record<string, string>> = {
  onPointerDown: "onPress",
  onMouseDown: "onPress",
  onPointerUp: "onRelease",
  onMouseUp: "onRelease",
  onPointerEnter: "onMouseEnter",
  onMouseOver: "onMouseEnter",
  onPointerLeave: "onMouseLeave",
  onMouseOut: "onMouseLeave",
  onPointerMove: "onMouseMove",
};

export function svgProps(tag: string, outermost: boolean, given: Props): Props {
  const props: Record<string, unknown> = outermost ? {} : { tag };
  const style: Record<string, unknown> = {};
  const attributes: Record<string, string> = {};
  for (const written in given) {
    const value = given[written];
    if (value === undefined || value === null || written === "style") continue;
    const name = written.includes("-")
      ? written.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())
      : written;
    if (HOSTS.test(name)) props[HANDLERS[name] ?? name] = value;
    else if (name === "focusable") props[name] = value === true || value === "true";
    else if (PRESENTATION.test(name) || (outermost && (name === "width" || name === "height"))) {
      if (value !== "inherit" && value !== "") style[name] = value;
    } else if (name === "display") {
      if (value === "none") style.display = value;
    } else if (name === "pointerEvents") style[name] = value === "none" ? "none" : "auto";
    else if (!IGNORED.test(name)) attributes[attributeName(name)] = `${value}`;
  }
  props.attributes = attributes;
  props.style = [style, given.style];
  return props;
}

function attributeName(name: string): string {
  if (name === "xlinkHref") return "href";
  return HYPHENATED.test(name) ? name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`) : name;
}
