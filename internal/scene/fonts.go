package scene

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

type fonts struct {
	library   *text.Library
	uses      map[*assets.Font][]ui.Font
	fallbacks []string
}

func (s *Scene) initFonts(configured []ui.Font) {
	s.fonts = fonts{library: text.NewLibrary(), uses: map[*assets.Font][]ui.Font{}}
	s.fonts.library.OnFault = func(err error) { s.Report(ui.Diagnostic{Message: err.Error()}) }
	s.fonts.library.OnUnknownFamily = func(name string) {
		if slices.Contains([]string{".ttf", ".otf", ".ttc", ".woff", ".woff2"}, strings.ToLower(path.Ext(name))) {
			s.loadFont(ui.Font{Family: name, Path: name})
			return
		}
		message := fmt.Sprintf("no font family is named %.80q; add it to the game's Fonts, or name a font file", name)
		s.Report(ui.Diagnostic{Property: "style.fontFamily", Message: message})
	}
	for _, font := range configured {
		s.loadFont(font)
	}
	// The first frame should not flash in another font, and fallbacks count in the order given.
	s.Assets.Wait()
	s.Assets.Poll()
	for _, font := range configured {
		s.addFont(s.Assets.Font(font.Path))
	}
}

func (s *Scene) loadFont(font ui.Font) {
	handle := s.Assets.Font(font.Path)
	s.fonts.uses[handle] = append(s.fonts.uses[handle], font)
	if handle.State() == assets.Ready {
		s.addFont(handle)
	}
}

func (s *Scene) addFont(handle *assets.Font) {
	if handle.State() != assets.Ready {
		s.Report(ui.Diagnostic{Message: handle.Err().Error()})
		return
	}
	f := &s.fonts
	for _, use := range f.uses[handle] {
		f.library.Add(use.Family, handle.Parsed())
		if use.Family == "" {
			use.Family = handle.Parsed().Family()
		}
		if use.Default {
			f.library.SetDefault(`"` + use.Family + `"`)
		}
		if use.Fallback && !slices.Contains(f.fallbacks, use.Family) {
			f.fallbacks = append(f.fallbacks, use.Family)
			f.library.SetFallbacks(f.fallbacks...)
		}
	}
	for _, r := range s.roots {
		r.container.visit(func(n *Node) bool {
			if n.text != nil {
				n.markText()
			}
			return true
		})
	}
}
