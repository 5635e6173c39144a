package bundler_test

import (
	"fmt"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
)

// BenchmarkCompiler clicks a counter above a list of 200 rows, in a component written with no memo.
func BenchmarkCompiler(b *testing.B) {
	for _, compiled := range []bool{false, true} {
		p := newProject(b, files{
			"ui/package.json": fmt.Sprintf(`{"koromo": {"reactCompiler": %v}}`, compiled),
			"ui/main.tsx": `import { Button, createApp, Node, Text } from "koromo";
				import { useState } from "react";
				const items = Array.from({ length: 200 }, (_, i) => "Item " + i);
				const Row = ({ name }) => <Node style={{ padding: 4 }}><Text>{name}</Text></Node>;
				function Shop() {
					const [gold, setGold] = useState(0);
					return <Node>
						<Button testID="more" onClick={() => setGold(gold + 1)} /><Text>{gold}</Text>
						{items.map((name) => <Row key={name} name={name} />)}
					</Node>;
				}
				export default createApp(<Shop />);`,
		}).withPackages()
		script, err := bundler.Bundle(p.path("ui/main.tsx"), bundler.Options{})
		p.must(err)
		b.Run(fmt.Sprint("compiled=", compiled), func(b *testing.B) {
			s := show(b, script)
			for b.Loop() {
				s.clickMore()
			}
		})
	}
}
