package templates_test

import (
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/koromo-ui/koromo/internal/bundler/templates"
)

const imports = `import { Button, Image, Node, Node as Box, Text, VirtualList } from "koromo";
import * as K from "koromo"; import React, { memo, Suspense } from "react";
`

func printed(source string) api.TransformResult {
	return api.Transform(source, api.TransformOptions{Loader: api.LoaderTSX, JSX: api.JSXAutomatic, Target: api.ES2022})
}

func TestOnlyRunsThatNoCodeCanSeeAreFolded(t *testing.T) {
	t.Parallel()
	const run = `<Node><Text>{x}</Text><Image src="a" /></Node>`
	for source, want := range map[string]int{
		`function A() { return RUN; }`:                                         1,
		`const A = () => RUN;`:                                                 1,
		`export default memo(() => RUN); React.forwardRef(() => RUN);`:         2,
		`const A = memo(function A() { return RUN; });`:                        1,
		`const A = () => <Box key={k} ref={r} {...rest}><Text /></Box>;`:       1,
		`const A = () => <K.Node><K.Node><K.Text /></K.Node></K.Node>;`:        1,
		`const A = () => <Node>{x && RUN}{xs.map((x) => RUN)}{y}</Node>;`:      2,
		`const A = () => <><Suspense><Button>{RUN}</Button></Suspense></>;`:    1,
		`const A = () => <VirtualList renderItem={(x) => RUN} />;`:             1,
		`function A() { if (x) return null; if (y) return <B />; return RUN }`: 1,
		`const A = () => <Node><Text ref={r} />{RUN}</Node>;`:                  1,
		`const A = () => { log("/* @__PURE__ */ jsx(", /[(]/); return RUN }`:   1,

		`const a = () => RUN;`:                                    0,
		`function A() { const kept = RUN; return kept; }`:         0,
		`const A = () => <Mine>{RUN}</Mine>;`:                     0,
		`const A = () => x ? RUN : RUN;`:                          0,
		`const A = () => x ? RUN : other;`:                        0,
		`const A = () => x ? RUN : <>{RUN}</>;`:                   0,
		`const A = () => other ?? RUN;`:                           0,
		`const A = ({ Text }) => RUN;`:                            0,
		`const A = () => <Node><Text />{x && <Text />}</Node>;`:   0,
		`const A = () => <Node>bare<Text /></Node>;`:              0,
		`const A = () => <Node><Text key="k" /></Node>;`:          0,
		`const A = () => <Node><Text {...rest} /></Node>;`:        0,
		`const A = () => <Node><Node>{children}</Node></Node>;`:   0,
		`const A = () => <Node><Text>a<Text /></Text></Node>;`:    0,
		`const A = () => <Node>{[<Text />]}</Node>;`:              0,
		`const A = () => <Node children={<Text />} {...rest} />;`: 0,
	} {
		code := string(printed(imports + strings.ReplaceAll(source, "RUN", run)).Code)
		folded, changed := templates.Fold(code, "runtime")
		if got := strings.Count(folded, "var $fold"); code == "" || got != want || changed != (want > 0) {
			t.Errorf("%s has %d templates, want %d:\n%s", source, got, want, folded)
		}
		if result := printed(folded); len(result.Errors) > 0 {
			t.Errorf("%s: %s:\n%s", source, result.Errors[0].Text, folded)
		}
	}
}

func FuzzFoldKeepsEachLineItsLength(f *testing.F) {
	f.Add(`const A = () => <Node style={s}><Text>é {x}</Text><Node><Image /></Node></Node>;`)
	f.Add("const A = () => <Node>{xs.map(() => <Node><Text>{`${a}\n`}</Text></Node>)}</Node>;")
	f.Fuzz(func(t *testing.T, source string) {
		code := string(printed(imports + source).Code)
		folded, _ := templates.Fold(code, "runtime")
		before, after := strings.Split(code, "\n"), strings.Split(folded, "\n")
		if len(before) != len(after) {
			t.Fatalf("%d lines became %d", len(before), len(after))
		}
		for i, line := range before {
			if len(line) != len(after[i]) && !strings.Contains(line, "react/jsx-runtime") {
				t.Errorf("%q became %q", line, after[i])
			}
		}
	})
}
