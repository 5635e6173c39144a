package tests

import (
	"testing"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestAStoreOnDemandIsReadOnlyWhenTheGameSaysSo(t *testing.T) {
	t.Parallel()
	s := mount(t, `function App() {
		return <Text testID="shown">{useResource("gold", 0)} gold, {useQuery("items").length} items</Text>;
	}`)
	gold, items, reads := 1, 1, 0
	reactbridge.StoreFunc(s, "gold", func() int {
		reads++
		return gold
	})
	reactbridge.Rows(s, "items", func(yield func(uint64, int) bool) {
		reads++
		for i := range items {
			yield(uint64(i), i)
		}
	})
	goldChanged, itemsChanged := reactbridge.OnDemand(s, "gold"), reactbridge.OnDemand(s, "items")
	shows := func(text string, wantedReads int) {
		t.Helper()
		s.Ticks(3)
		equal(t, "the text", s.Find("#shown").Text, text)
		equal(t, "the reads", reads, wantedReads)
	}
	shows("1 gold, 1 items", 2)
	gold, items = 2, 2
	shows("1 gold, 1 items", 2)
	goldChanged()
	shows("2 gold, 1 items", 3)
	itemsChanged()
	shows("2 gold, 2 items", 4)
	s.Restart()
	shows("2 gold, 2 items", 6)

	reactbridge.OnDemand(s, "glod")()
	s.reported(ui.Error, "OnDemand", `"glod"`, `"gold"`)
}
