package main

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"

	"github.com/ebitengine/oto/v3"

	"github.com/koromo-ui/koromo/ecs"
)

const sampleRate = 44100

// playSounds is the one system behind every sound of the UI.
func (g *game) playSounds(*ecs.World) {
	for _, event := range g.uiEvents.Read() {
		if event.Sound != "" && g.settings.Volume > 0 {
			g.platform.play(event.Sound, float64(g.settings.Volume)/100)
		}
	}
}

// tunes has each sound's notes, in hertz. All but the last are the names that ui.Event gives unasked.
func tunes() map[string][]float64 {
	return map[string][]float64{
		"hovered":   {880},
		"focused":   {880},
		"activated": {660, 990},
		"changed":   {740},
		"denied":    {196, 165},
		"opened":    {392, 523},
		"closed":    {523, 392},
		"upgrade":   {523, 659, 784, 1047},
	}
}

// synthesize returns the notes as 16-bit samples. Each is a bubble's plop: a sine wave that rises as it dies away.
func synthesize(notes []float64) (samples []byte) {
	const length = sampleRate * 70 / 1000
	for _, pitch := range notes {
		phase := 0.0
		for i := range length {
			done := float64(i) / length
			phase += 2 * math.Pi * pitch * (1 + 0.1*done) / sampleRate
			loudness := 0.3 * min(1, 20*done) * (1 - done) * (1 - done)
			samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(math.MaxInt16*loudness*math.Sin(phase))))
		}
	}
	return samples
}

// speaker uses Oto, the library beneath Ebitengine's audio package. That package ends the game on a machine with no
// audio device, where Oto only stays silent.
type speaker struct {
	// players is nil until the first sound.
	players map[string]*oto.Player
}

func (s *speaker) open() {
	s.players = map[string]*oto.Player{}
	device, _, err := oto.NewContext(&oto.NewContextOptions{SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE})
	if err != nil {
		return
	}
	for name, notes := range tunes() {
		s.players[name] = device.NewPlayer(bytes.NewReader(synthesize(notes)))
	}
}

func (s *speaker) play(sound string, volume float64) {
	if s.players == nil {
		s.open()
	}
	if player := s.players[sound]; player != nil {
		_, _ = player.Seek(0, io.SeekStart) // A bytes.Reader can always go back.
		player.SetVolume(volume)
		player.Play()
	}
}
