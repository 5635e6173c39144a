package reactbridge

import (
	"reflect"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
)

func FuzzUsualPropsAreParsedAsAnyOthers(f *testing.F) {
	for _, seed := range []string{
		`{"style":{"gap":1}}`, `{"style":{"gap":1},"content":"é {oar}"}`, `{"style":{"gap":1},"content":""}`,
		`{"style":{"gap":1},"content":"a\nb"}`, `{"style":{"gap":1},"content":"a","testID":"b"}`, `{"style":{"gap":1},"content":"}`,
		`{"style":{"gap":"wide"},"content":"a"}`, `{"style":{"gap":1,"content":"a"}}`, `{"style":{"gap":1},"hidden":true}`,
	} {
		f.Add(seed)
	}
	bridge := New(ecs.NewApp(), Options{})
	f.Cleanup(bridge.App().Close)
	f.Fuzz(func(t *testing.T, data string) {
		// A space keeps the first parse off the short way, and teaches the parser the style.
		var long, short batch
		bridge.parser.parseProps(&long, data+" ")
		if bridge.parser.parseUsualProps(&short, data) && !reflect.DeepEqual(long, short) {
			t.Errorf("%s gives %+v the short way, and %+v the long way", data, short, long)
		}
	})
}
