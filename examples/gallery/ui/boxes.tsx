import { Node, type Style } from "koromo";
import pages from "./boxes.json";
import { Card, Cards } from "./card";

/** These specimens are plain data, so that the test can give the same boxes to Chromium. */
interface Box {
  style: Style;
  children?: Box[];
}

function draw({ style, children = [] }: Box, key: number) {
  return (
    <Node key={key} style={style}>
      {children.map(draw)}
    </Node>
  );
}

export function Boxes({ page }: { page: keyof typeof pages }) {
  return (
    <Cards>
      {Object.entries(pages[page] as Record<string, Box>).map(([name, box]) => (
        <Card key={name} name={name}>
          {draw(box, 0)}
        </Card>
      ))}
    </Cards>
  );
}
