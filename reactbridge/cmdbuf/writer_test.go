package cmdbuf

import (
	"encoding/hex"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"modernc.org/quickjs"
)

func TestTheTypeScriptWritersBufferDecodes(t *testing.T) {
	built := api.Build(api.BuildOptions{Bundle: true, Stdin: &api.StdinOptions{ResolveDir: "../../js/src/commands", Contents: `
		import { CommandWriter } from "./writer";
		const w = new CommandWriter();
		const list = w.createNode("Select"), text = w.createNode("RawText");
		w.insertChild(list, text, Infinity);
		w.setText(text, "añ衣🎮".repeat(1000));
		w.setText(text, "a\ud83cb\udfae");
		w.setStyle(list, "width", null);
		for (const value of ["", -Infinity, true, undefined]) w.setProp(list, "k", value);
		w.setListener(list, "press", true);
		w.setRoot(list);
		w.removeChild(list, text);
		w.destroyNode(text);
		w.drain((bytes, length) => (globalThis.hex = bytes.subarray(0, length).toHex()));`}})
	if len(built.Errors) > 0 {
		t.Fatal(built.Errors)
	}
	vm, err := quickjs.NewVM()
	if err != nil {
		t.Fatal(err)
	}
	defer vm.Close()
	result, err := vm.Eval(string(built.OutputFiles[0].Contents)+"hex", quickjs.EvalGlobal)
	if err != nil {
		t.Fatal(err)
	}
	buffer, _ := hex.DecodeString(result.(string))

	got, err := decodeAll(string(buffer))
	want, _ := decodeAll(encode(t,
		Command{Op: CreateNode, ID: 1, Kind: Picker},
		Command{Op: CreateNode, ID: 2, Kind: RawText},
		Command{Op: InsertChild, Parent: 1, ID: 2, Index: math.MaxUint32},
		Command{Op: SetText, ID: 2, Text: strings.Repeat("añ衣🎮", 1000)},
		Command{Op: SetText, ID: 2, Text: "a\uFFFDb\uFFFD"},
		Command{Op: SetStyle, ID: 1, Name: "width"},
		Command{Op: SetPropStr, ID: 1, Name: "k"},
		Command{Op: SetPropNum, ID: 1, Name: "k", Number: math.Inf(-1)},
		Command{Op: SetPropBool, ID: 1, Name: "k", Bool: true},
		Command{Op: SetPropNull, ID: 1, Name: "k"},
		Command{Op: SetListener, ID: 1, Name: "press", Bool: true},
		Command{Op: SetRoot, ID: 1},
		Command{Op: RemoveChild, Parent: 1, ID: 2},
		Command{Op: DestroyNode, ID: 2},
	))
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got  %.40v, %v\nwant %.40v", got, err, want)
	}
}
