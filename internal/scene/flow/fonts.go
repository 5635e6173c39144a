package flow

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// fonts fills a library from the game's assets.
type fonts struct {
	forest    *tree.Forest
	store     *assets.Store
	library   *text.Library
	uses      map[*assets.Font][]ui.Font
	fallbacks []string
	// added counts the fonts that have loaded.
	added int
}

func newFonts(forest *tree.Forest, store *assets.Store, configured []ui.Font) *fonts {
	f := &fonts{forest: forest, store: store, library: text.NewLibrary(), uses: map[*assets.Font][]ui.Font{}}
	f.library.OnFault = func(err error) { forest.Report(ui.Diagnostic{Message: err.Error()}) }
	f.library.OnUnknownFamily = f.findFamily
	f.library.OnMissingCharacter = f.noticeMissing
	for _, font := range configured {
		f.load(font)
	}
	// Fallbacks count in the order given, not in that of loading.
	store.Wait()
	store.Poll()
	for _, font := range configured {
		f.add(store.Font(font.Path))
	}
	return f
}

// findFamily loads a family that is named by its file, and reports any other.
func (f *fonts) findFamily(name string) {
	if slices.Contains([]string{".ttf", ".otf", ".ttc", ".woff", ".woff2", ".fnt", ".xml", ".txt"}, strings.ToLower(path.Ext(name))) {
		f.load(ui.Font{Family: name, Path: name})
		return
	}
	message := fmt.Sprintf("no font family is named %.80q; add it to the game's Fonts, or name a font file", name)
	f.forest.Report(ui.Diagnostic{Property: "style.fontFamily", Message: message})
}

// noticeMissing waits while a font is loading, since that may have the character. All text is shaped again once it has.
func (f *fonts) noticeMissing(character rune) (told bool) {
	for handle := range f.uses {
		if handle.State() == assets.Loading {
			return false
		}
	}
	message := fmt.Sprintf("no font has %#U, so it shows as a box; add a font that has it to the game's Fonts, with Fallback: true", character)
	f.forest.Notice(ui.Diagnostic{Property: "style.fontFamily", Message: message})
	return true
}

func (f *fonts) load(font ui.Font) {
	handle := f.store.Font(font.Path)
	f.uses[handle] = append(f.uses[handle], font)
	if handle.State() == assets.Ready {
		f.add(handle)
	}
}

// add takes a font that has loaded or failed, and has every paragraph shaped again.
func (f *fonts) add(handle *assets.Font) {
	if handle.State() != assets.Ready {
		f.forest.Report(ui.Diagnostic{Message: handle.Err().Error()})
		return
	}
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
	f.added++
	// Staged text may name a font that has loaded for other uses. The roots' own text has not asked for that name.
	if f.forest.InStaging() {
		return
	}
	for _, r := range f.forest.Roots {
		markParagraphs(r.Container)
	}
}

func markParagraphs(top *tree.Node) {
	top.Visit(func(n *tree.Node) bool {
		if n.Paragraph != nil || n.Kind == tree.Vector && n.Is(tree.Displayed) {
			n.MarkText()
		}
		return true
	})
}
