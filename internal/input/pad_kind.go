package input

import (
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/ui"
)

// KindOfPad tells a pad's kind from its SDL id, which on most systems holds its USB ids, or else from its name.
func KindOfPad(sdlID, name string) ui.PadKind {
	name = strings.ToLower(name)
	vendor, product := usbIDs(strings.ToLower(sdlID))
	// A browser writes the vendor into the name: Chromium as "vendor: 054c", and Firefox as "054c-" at the start.
	madeBy := func(id string) bool {
		return vendor == id || strings.Contains(name, "vendor: "+id) || strings.HasPrefix(name, id+"-")
	}
	named := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
	}
	switch {
	case vendor == "28de" && product == "1205", named("steam deck"):
		return ui.PadKindSteamDeck
	case madeBy("054c"):
		return ui.PadKindPlayStation
	case madeBy("057e"):
		return ui.PadKindNintendo
	case madeBy("045e"), named("xbox", "x-box", "xinput"):
		return ui.PadKindXbox
	case named("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"):
		return ui.PadKindPlayStation
	case named("nintendo", "switch", "joy-con"):
		return ui.PadKindNintendo
	}
	return ui.PadKindOther
}

// usbIDs reads an SDL id's vendor and product, which are little-endian and each followed by two zero bytes.
func usbIDs(sdlID string) (vendor, product string) {
	if len(sdlID) != 32 || sdlID[12:16] != "0000" || sdlID[20:24] != "0000" {
		return "", ""
	}
	return sdlID[10:12] + sdlID[8:10], sdlID[18:20] + sdlID[16:18]
}
