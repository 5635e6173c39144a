import {
  Button,
  Checkbox,
  createTheme,
  Node,
  RadioGroup,
  Select,
  Slider,
  type StyleProp,
  Switch,
  Tabs,
  Text,
  TextInput,
  type Theme,
  ThemeProvider,
} from "koromo";

type State = "hover" | "pressed" | "focused" | "focusVisible";

function inState(style: StyleProp, state: State): StyleProp {
  if (Array.isArray(style)) return style.map((layer) => inState(layer, state));
  return style && state in style ? (style as Record<State, StyleProp>)[state] : null;
}

/** A theme that always wears some states' looks, since only one widget at a time can really have them. */
function frozen(...states: State[]): Theme {
  const freeze = (look: Record<string, StyleProp>) =>
    Object.fromEntries(
      Object.entries(look).map(([part, style]) => [part, [style, ...states.map((state) => inState(style, state))]]),
    );
  const { colors, radius, fontSize, duration, ...looks } = createTheme();
  const frozenLooks = Object.entries(looks).map(([widget, look]) => [widget, freeze(look)]);
  return { colors, radius, fontSize, duration, ...Object.fromEntries(frozenLooks) };
}

const columns = {
  normal: frozen(),
  hover: frozen("hover"),
  pressed: frozen("hover", "pressed"),
  focused: frozen("focused", "focusVisible"),
  disabled: frozen(),
};

export function States() {
  return (
    <Node style={{ gap: 36, flexGrow: 1, paddingHorizontal: 6 }}>
      {Object.entries(columns).map(([name, theme]) => (
        <ThemeProvider key={name} theme={theme}>
          <Node disabled={name === "disabled"} style={{ flex: 1, minWidth: 0, flexDirection: "column", gap: 12 }}>
            <Text style={{ color: "#98a2bd", fontSize: 15 }}>{name}</Text>
            <Button>Primary</Button>
            <Button variant="secondary">Secondary</Button>
            <Node style={{ gap: 12 }}>
              <Button variant="ghost">Ghost</Button>
              <Button variant="danger">Quit</Button>
            </Node>
            <Node style={{ gap: 16 }}>
              <Checkbox>Off</Checkbox>
              <Checkbox defaultChecked>On</Checkbox>
            </Node>
            <Node style={{ gap: 16 }}>
              <Switch>Off</Switch>
              <Switch defaultChecked>On</Switch>
            </Node>
            <RadioGroup options={["Easy", "Hard"]} defaultValue="Hard" style={{ flexDirection: "row", gap: 16 }} />
            <Slider defaultValue={60} />
            <Select options={["Low", "Medium", "High"]} defaultValue="Medium" />
            <TextInput placeholder="Your name" />
            <TextInput defaultValue="swordfish" password />
            <Tabs tabs={["Gear", "Map"]} bumpers={false} />
          </Node>
        </ThemeProvider>
      ))}
    </Node>
  );
}
