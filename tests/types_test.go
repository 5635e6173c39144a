package tests

import (
	"encoding/json"
	"fmt"
	"math/big"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
)

type (
	base struct {
		Shared, Clash, Shadowed int
	}
	extra struct {
		Clash string
		Maybe bool
	}
	family[T any] struct {
		Value T
		Kids  []*family[T]
	}
	nested []nested
	// everything meets each rule of encoding/json.
	everything struct {
		base
		*extra
		Shadowed string
		Renamed  int     `json:"re-named"`
		Skipped  int     `json:"-"`
		Omitted  *string `json:",omitempty"`
		Seed     *uint64 `json:",string"`
		Bytes    []byte
		Pair     [2]uint8
		ByID     map[int]family[bool]
		Tree     family[string]
		Nested   nested
		When     time.Time
		Address  netip.Addr
		Big      *big.Int
		Entity   ecs.Entity
		Any      any
		Inline   struct{ A float32 }
		private  int
	}
)

// typeCheck runs tsc on a source beside the UI's generated types, and returns its complaints.
func typeCheck(t *testing.T, s screen, source string) string {
	dir := project(t)
	config, err := filepath.Abs("../tsconfig.json")
	must(t, err)
	for name, content := range map[string]string{
		"game.gen.ts": s.TypeScript(), "use.ts": source,
		"tsconfig.json": fmt.Sprintf(`{"extends": %q, "include": ["*.ts"], "exclude": []}`, config),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666))
	}
	out, err := exec.Command("node", "../node_modules/typescript/bin/tsc", "-p", dir).CombinedOutput()
	equal(t, "tsc failed: "+string(out), err != nil, len(out) > 0)
	return string(out)
}

func TestGeneratedTypesFitWhatEncodingJSONWrites(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	full := everything{
		extra: &extra{}, Omitted: new("x"), Seed: new(uint64(1 << 60)), Bytes: []byte{1}, ByID: map[int]family[bool]{1: {}},
		Tree: family[string]{Kids: []*family[string]{nil, {}}}, Nested: nested{{}}, Big: big.NewInt(1), Any: "a", private: 1,
	}
	reactbridge.Store(s, "all", &full)
	values, err := json.Marshal([]everything{{}, full})
	must(t, err)
	// As literals, these also fail on a key that the type lacks.
	equal(t, "tsc's complaints", typeCheck(t, s, `import type { Everything } from "./game.gen"; export const all: Everything[] = `+string(values)), "")
}

func TestARenamedGoFieldFailsTsc(t *testing.T) {
	t.Parallel()
	const use = `import { useResource } from "koromo"; export const gold = () => useResource("player")?.gold;`
	s := start(t, reactbridge.Options{})
	reactbridge.Resource[player](s, "player")
	equal(t, "tsc's complaints", typeCheck(t, s, use), "")
	reactbridge.Resource[struct{ Coins int }](s, "player")
	contains(t, typeCheck(t, s, use), "Property 'gold' does not exist")
}

func TestEveryKindOfChangeInAStoreIsNoticed(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Text testID="json">{JSON.stringify(useResource("all"))}</Text>;`)
	value := everything{}
	reactbridge.Store(s, "all", &value)
	for i, change := range []func(){
		func() { value.Shared++ }, func() { value.extra = &extra{} }, func() { value.Maybe = true }, func() { value.Omitted = new("") },
		func() { value.Bytes = []byte{} }, func() { value.Bytes = append(value.Bytes, 0) }, func() { value.Pair[1]++ },
		func() { value.ByID = map[int]family[bool]{} }, func() { value.ByID[1] = family[bool]{} }, func() { value.ByID[1] = family[bool]{Value: true} },
		func() { value.When = time.Unix(5, 0).UTC() }, func() { value.When = value.When.In(time.FixedZone("", 3600)) },
		func() { value.Address = netip.MustParseAddr("127.0.0.1") },
		func() { value.Big = big.NewInt(3) }, func() { value.Big.SetInt64(4) }, func() { value.Entity = s.World().Spawn() },
		func() { value.Any = 1 }, func() { value.Any = true }, func() { value.Any = base{} }, func() { value.Any = struct{ A, B, C int }{} },
		func() { value.Inline.A = 0.5 },
	} {
		s.Settle()
		change()
		want, err := json.Marshal(value)
		must(t, err)
		equal(t, fmt.Sprint("change ", i), s.Find("#json").Text, string(want))
	}
}
