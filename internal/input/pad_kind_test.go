package input

import (
	"testing"

	"github.com/koromo-ui/koromo/ui"
)

func TestAPadsKindComesFromItsIDOrItsName(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		sdlID, name string
		want        ui.PadKind
	}{
		{"030000004C050000CC09000000000000", "Wireless Controller", ui.PadKindPlayStation},
		{"050000007e0500000920000001000000", "Pro Controller", ui.PadKindNintendo},
		{"030000005e0400008e02000014010000", "Controller", ui.PadKindXbox},
		{"03000000de2800000512000010010000", "Valve Software Steam Controller", ui.PadKindSteamDeck},
		{"03000000de280000ff11000001000000", "Microsoft X-Box 360 pad 0", ui.PadKindXbox},
		{"78696e70757401000000000000000000", "Xbox Controller", ui.PadKindXbox},
		{"", "Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", ui.PadKindPlayStation},
		{"", "057e-2009-Pro Controller", ui.PadKindNintendo},
		{"", "xinput", ui.PadKindXbox},
		{"", "DualSense Wireless Controller", ui.PadKindPlayStation},
		{"03000000790000000600000010010000", "Generic USB Joystick", ui.PadKindOther},
		{"short", "", ui.PadKindOther},
	} {
		if got := KindOfPad(c.sdlID, c.name); got != c.want {
			t.Errorf("%q, %q: got %s, want %s", c.sdlID, c.name, got, c.want)
		}
	}
}
