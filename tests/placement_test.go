package tests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/reactbridge"
)

// Rows differ in how many nodes they place: one, two, none, or one whose own children move too.
const keyedRows = `const Row = React.memo(({ id, turn }) => [
		<Text>{id}</Text>,
		<><Text>{id}</Text><Text>+</Text></>,
		null,
		<Node>{(turn % 2 ? ["a", "b", "c"] : ["c", "b", "a"]).map((key) => <Node key={key} />)}<Text>{id}</Text></Node>,
	][id % 4]);
	function App() {
		const { ids, turn } = useResource("order", { ids: [], turn: 0 });
		return <Node hidden>{ids.map((id) => <Row key={id} id={id} turn={turn} />)}<Text>end</Text></Node>;
	}`

type rowOrder struct {
	IDs  []int `json:"ids"`
	Turn int   `json:"turn"`
}

func textsInOrder(s screen) string {
	var texts []string
	s.Settle()
	s.scene().Root(reactbridge.MainRoot).Container.Visit(func(n *tree.Node) bool {
		if text, _ := tree.TextOf(n); text != "" {
			texts = append(texts, text)
		}
		return true
	})
	return strings.Join(texts, " ")
}

func TestKeyedRowsEndInTheirOrder(t *testing.T) {
	t.Parallel()
	s := mount(t, keyedRows)
	var order rowOrder
	reactbridge.Store(s, "order", &order)
	r := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		order = rowOrder{r.Perm(16)[:r.IntN(17)], r.IntN(2)}
		var want string
		for _, id := range order.IDs {
			want += []string{fmt.Sprint(id, " "), fmt.Sprint(id, " + "), "", fmt.Sprint(id, " ")}[id%4]
		}
		equal(t, "the rows", textsInOrder(s), want+"end")
	}
}

func TestTenThousandKeyedRowsCanBeAddedAndReversed(t *testing.T) {
	t.Parallel()
	s := mount(t, `const Row = React.memo(({ id }) => <Text>{id}</Text>);
	function App() {
		return <Node hidden>{useResource("ids", []).map((id) => <Row key={id} id={id} />)}</Node>;
	}`)
	s.Settle()
	ids := make([]int, 10_000)
	for i := range ids {
		ids[i] = i
	}
	reactbridge.Store(s, "ids", &ids)
	for range 2 {
		if got := textsInOrder(s); "["+got+"]" != fmt.Sprint(ids) {
			t.Fatalf("the rows start with %.30s, not %v", got, ids[:3])
		}
		slices.Reverse(ids)
	}
}
