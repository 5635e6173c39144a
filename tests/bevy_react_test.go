package tests

import (
	"testing"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestWhatTheManualOffersInPlaceOfBevyReactsPropsShows(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Source: dev.Static("manual/ported.tsx"), OnNotice: func(n ui.Diagnostic) { t.Error(n) }})
	s.Find("Music")
	s.Find("25%")
	s.Move("#plain")
	equal(t, "the hovered width", s.Find("#plain").Box.Width, 20)
}

func TestTheManualsReconcilerGivesEachRootItsOwnElement(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Source: dev.Static("manual/roots.tsx")})
	s.Find("Score 0")
	equal(t, "the sign, with no root", s.Has("To the harbour"), false)
	must(t, s.AddRoot("sign", ui.RootOptions{}))
	s.Find("To the harbour")
	equal(t, "the scores", len(s.FindAll("Score 0")), 1)
	s.RemoveRoot("sign")
	equal(t, "the sign, once its root has gone", s.Has("To the harbour"), false)
}
