package ui

// MaxPlayers is the highest number that a node's player prop may have.
const MaxPlayers = 16

// Gamepad is one of [Input]'s pads. The game may set Player and SwapConfirm at any time, and the UI writes the rest.
type Gamepad struct {
	// ID is the pad's ebiten.GamepadID.
	ID   int
	Name string
	Kind PadKind
	// Guessed says that Ebitengine knows no layout for the pad, so that its buttons may not lie where their names say.
	Guessed bool
	// Connected and Disconnected last for one tick. A pad that has gone is listed for that tick, with its buttons released.
	Connected, Disconnected bool

	// Player is whose the pad is, from 1. A new pad gets the lowest number that no other has. With 0 it is nobody's.
	Player int
	// SwapConfirm makes the right one of the four face buttons confirm, and the bottom one back.
	SwapConfirm bool

	// Buttons, the sticks and the triggers leave out what the UI has taken, as the rest of Input does.
	Buttons map[PadButton]Button
	// LeftStick and RightStick run from -1 to 1, positive right and down. They have no dead zone.
	LeftStick, RightStick Point
	// LeftTrigger and RightTrigger run from 0 to 1.
	LeftTrigger, RightTrigger float64
}

// PadKind says what is printed on a pad's buttons.
type PadKind string

// The kinds of pad.
const (
	PadKindXbox        PadKind = "xbox"
	PadKindPlayStation PadKind = "playstation"
	PadKindNintendo    PadKind = "nintendo"
	PadKindSteamDeck   PadKind = "steamDeck"
	PadKindOther       PadKind = "other"
)

// GamepadOf returns a copy of a player's first pad. For a player with none it returns the zero Gamepad, which is at rest.
func (in *Input) GamepadOf(player int) Gamepad {
	for _, pad := range in.Gamepads {
		if pad.Player == player {
			return *pad
		}
	}
	return Gamepad{}
}
