package main

import (
	"testing"

	"github.com/koromo-ui/koromo/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }

func TestTheMenuCounts(t *testing.T) {
	screen := uitest.Mount(t, "ui/main.tsx")
	screen.Click("#more")
	screen.Find("Clicks: 1")
}

func TestTheMenuLooksTheSame(t *testing.T) {
	screen := uitest.Mount(t, "ui/main.tsx")
	screen.Resize(160, 130, 1)
	screen.Golden("testdata/menu.png")
}
