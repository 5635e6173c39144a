package cmdhost

import (
	"fmt"
	"image"
	"slices"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

func drawView(*view) piece { return piece{look: plain} }

func drawRawText(v *view) piece {
	text := piece{flags: tree.Hidden}
	if !v.insideKind(cmdbuf.RawText) {
		text.content = v.wire.Text()
	}
	return text
}

// insideKind reports whether a node of a kind lies above this one, and below the root.
func (v *view) insideKind(kind cmdbuf.Kind) bool {
	root, depth := v.host.tree.Root(), v.host.tree.Limits.Depth
	for node := v.wire; node != root && node.Parent() != nil; depth-- {
		if node = node.Parent(); node.Kind() == kind || depth == 0 {
			return true
		}
	}
	return false
}

func drawText(v *view) piece {
	if v.insideKind(cmdbuf.Text) {
		return piece{}
	}
	decoration := v.choice("textDecoration", "none", "underline", "lineThrough")
	if decoration == "lineThrough" {
		decoration = "line-through"
	}
	return piece{look: plain + `,"fontSize":14`, content: v.wire.Text(), own: append(v.font(),
		"fontStyle", v.text("fontStyle"), "letterSpacing", v.amount("letterSpacing", ""), "lineHeight", v.amount("lineHeight", "px"),
		"numberOfLines", v.amount("numberOfLines", ""), "textDecorationLine", decoration)}
}

// imageState holds the source that the script has heard the size of, or is waiting to.
type imageState struct{ announced string }

func drawImage(v *view) piece {
	state, source := stateOf[imageState](v), v.text("source")
	if h := v.host; source != state.announced && v.wire.Listens("load") {
		if state.announced = source; !slices.Contains(h.loading, v) {
			h.loading = append(h.loading, v)
		}
	}
	side := func(prop string) float32 { return float32(max(0, min(v.numberOr(prop, 0), style.MaxNumber))) }
	v.set(tree.Prop{Key: tree.KeyNaturalSize, Value: geom.Vec{X: side("intrinsicWidth"), Y: side("intrinsicHeight")}})
	fit := v.choice("resizeMode", "contain", "cover", "stretch", "center")
	switch fit {
	case "stretch":
		fit = "fill"
	case "center":
		fit = "none"
	}
	return piece{look: plain, content: source, own: []string{"objectFit", fit}}
}

// announceImage sends load once the picture has come, and reports whether the wait is over.
func (v *view) announceImage() bool {
	source := stateOf[imageState](v).announced
	if v.gone || source == "" {
		return true
	}
	picture := v.host.scene.Assets.Image(source)
	if size := picture.Size(); picture.State() == assets.Ready {
		v.emit("load", fields{"width": size.X, "height": size.Y})
	}
	return picture.State() != assets.Loading
}

// gameViewState is the size of the picture that the game makes, and its name among the assets while there is one.
type gameViewState struct {
	size  image.Point
	asset string
}

func drawGameView(v *view) piece {
	state, kind := stateOf[gameViewState](v), v.wire.Kind()
	makePicture := v.host.gameViews[kind]
	if makePicture == nil {
		v.host.root.Report(ui.Diagnostic{Message: fmt.Sprintf("a %v shows a placeholder, since the game gave SetView no view for it", kind)})
		v.label(v.box(&v.part, covers+`,"overflow":"hidden",`+centred+`,`+sunken), kind.String(), `"fontSize":14,"color":`+muted)
		return piece{look: plain}
	}
	if state.size.X > 0 && state.size.Y > 0 {
		state.asset = fmt.Sprintf("koromo-view/%s/%d", v.host.root.ID, v.wire.ID())
		v.host.scene.Assets.SetImage(state.asset, makePicture(v.wire, state.size))
	}
	v.add(&v.part, piece{
		kind: widgets.Image, look: covers + `,"width":"100%","height":"100%","objectFit":"stretch"`, content: state.asset,
		hears: tree.EventLayout.Set(), act: func(e *tree.Event) {
			state.size = image.Pt(int(e.Rect.W+0.5), int(e.Rect.H+0.5))
			v.mark()
		},
	})
	return piece{look: plain + `,"overflow":"hidden"`}
}

func (v *view) releasePicture() {
	if state, is := v.state.(*gameViewState); is && state.asset != "" {
		v.host.scene.Assets.SetImage(state.asset, nil)
		if state.asset = ""; v.host.gameViews[v.wire.Kind()] != nil {
			v.host.gameViews[v.wire.Kind()](v.wire, image.Point{})
		}
	}
}
