package bundler

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func FuzzSettings(f *testing.F) {
	f.Add([]byte(`{"locales":["pt-BR","zh_Hant","de-u-co-phonebk","sr-Latn-x-a"],"conditions":[],"templates":false}`))
	f.Add([]byte(`{"reactCompiler":{"compilationMode":"annotation"},"reactDevTools":65535}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var s settings
		if s.parse(data) != nil {
			return
		}
		if s.devToolsPort < 0 || s.devToolsPort > 65535 || s.reactCompiler != "" && !json.Valid([]byte(s.reactCompiler)) {
			t.Errorf("got %+v", s)
		}
		// A tag becomes the name of a file.
		tags, _ := languageTags(s.locales)
		for spelling, tag := range tags {
			if name := tag.String(); !filepath.IsLocal(name) || strings.ContainsAny(name+spelling, `/\.`) {
				t.Errorf("%q gives the tags %q and %q", s.locales, spelling, name)
			}
		}
	})
}
