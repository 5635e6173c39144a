// With "types": ["koromo/no-html"] in tsconfig.json, HTML's elements fail tsc, and SVG's shapes still pass. It is a choice,
// since a program may hold a web page too.
import "react";

declare module "react" {
  // Every HTML element now asks for a prop that cannot be given, whose name is the message.
  interface HTMLAttributes<T> {
    "koromo has no HTML: write Node for a div, and Text for a span": never;
  }
}
