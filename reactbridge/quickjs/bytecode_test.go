package quickjs

import (
	"bytes"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// saying starts a VM whose function say sets a text.
func saying(t testing.TB, said *string) *vm {
	started, err := Engine().Start(engine.Options{
		Prelude: "(host) => { globalThis.say = host; return { loaded() {} }; }", MaxHeapBytes: 1 << 26,
		Host: func(_, text string) string {
			*said = text
			return ""
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(started.Close)
	return started.(*vm)
}

func TestBytecodeRunsOnlyInPlaceOfItsOwnSource(t *testing.T) {
	t.Parallel()
	var said string
	start := func() *vm { return saying(t, &said) }
	compiled, err := start().Compile("app.js", `say("", "bytecode " + ((x) => x + 1));`)
	if err != nil {
		t.Fatal(err)
	}
	// With a heading for another source, it can be told which of the two has run.
	const source = "say('', 'source');\n"
	_, body, _ := bytes.Cut(compiled, []byte("\n"))
	fitting := append([]byte(heading("app.js", source, body)+"\n"), body...)
	damaged := slices.Clone(fitting)
	damaged[len(damaged)-9]++

	for _, c := range []struct {
		why, name, code string
		bytecode        []byte
		want            string
	}{
		{"it fits", "app.js", source, fitting, "bytecode (x) => x + 1"},
		{"the build has added its list", "app.js", source + "// one\n// two\n", fitting, "bytecode (x) => x + 1"},
		{"code has been added", "app.js", source + "// one\nlet mod;\n", fitting, "source"},
		{"it is another script's", "app.js", source, compiled, "source"},
		{"the script has another name", "other.js", source, fitting, "source"},
		{"it is another version's", "app.js", source, bytes.Replace(fitting, []byte("QuickJS 2"), []byte("QuickJS 3"), 1), "source"},
		{"it is damaged", "app.js", source, damaged, "source"},
		{"it is cut short", "app.js", source, fitting[:len(fitting)-1], "source"},
		{"there is none", "app.js", source, nil, "source"},
	} {
		said = ""
		if err := start().LoadCompiled(c.name, c.code, c.bytecode); err != nil || said != c.want {
			t.Errorf("when %s, the script says %q, not %q: %v", c.why, said, c.want, err)
		}
	}
}

// QuickJS trusts bytecode, so none that has been changed may reach it.
func FuzzDamagedBytecode(f *testing.F) {
	const source = "say('', 'source');\n"
	var said string
	f.Add(uint16(9), []byte{1}, uint16(0))
	f.Add(uint16(60), []byte("\n"), uint16(3))
	compiled, err := saying(f, &said).Compile("app.js", `say("", "bytecode");`)
	if err != nil {
		f.Fatal(err)
	}
	_, body, _ := bytes.Cut(compiled, []byte("\n"))
	fitting := append([]byte(heading("app.js", source, body)+"\n"), body...)
	f.Fuzz(func(t *testing.T, at uint16, with []byte, removed uint16) {
		from := int(at) % len(fitting)
		damaged := slices.Concat(fitting[:from], with, fitting[min(from+int(removed), len(fitting)):])
		said = ""
		err := saying(t, &said).LoadCompiled("app.js", source, damaged)
		if err != nil || (said == "source") == bytes.Equal(damaged, fitting) {
			t.Errorf("%q ran the %s: %v", damaged, said, err)
		}
	})
}
