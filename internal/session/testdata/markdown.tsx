import { createApp, Text } from "koromo";
import type { ReactNode } from "react";
import Markdown from "react-markdown";

const Plain = ({ children }: { children?: ReactNode }) => <Text>{children}</Text>;

// The DOM build of one of its packages would ask a document what the entity means.
export default createApp(<Markdown components={{ p: Plain, strong: Plain }}>{"**Caf&eacute;**"}</Markdown>);
