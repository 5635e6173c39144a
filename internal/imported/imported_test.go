package imported

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzWhatAScriptCarriesComesBack(f *testing.F) {
	f.Add("my (icon) */", []byte("\x89PNG"), "a.b/c*.js", "one\ntwo\u2028", "let a;\n")
	f.Add("", []byte{}, "@this", marker+folder, textsMarker+"{")
	f.Fuzz(func(t *testing.T, stem string, data []byte, name, text, code string) {
		module, images := Module(stem+".png", data), 0
		for found, carried := range Images(module) {
			images++
			if !bytes.Equal(carried, data) || !strings.Contains(module, `"`+found+`"`) {
				t.Errorf("%q carries %q as %q", module, carried, found)
			}
		}
		if images != 1 || strings.Count(module, "*/") != 1 {
			t.Errorf("%q carries %d images", module, images)
		}

		rest, texts := CutTexts(TextsComment(map[string]string{name: text}) + code)
		if utf8.ValidString(name) && utf8.ValidString(text) && (rest != "\n"+code || texts.Get(name) != text) {
			t.Errorf("the text %q came back as %q, before %q", text, texts.Get(name), rest)
		}
		if rest, _ = CutTexts(code); strings.Count(rest, "\n") < strings.Count(code, "\n") {
			t.Errorf("%q has lost a line of %q", rest, code)
		}
	})
}
