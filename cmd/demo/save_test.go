package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestSettingsAndTheScoreOfARunGivenUpSurviveARestart(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	giveUp := func(p player, score int) {
		p.Click("#play")
		p.game.score = score
		p.Key("Escape")
		p.Wait(time.Second)
		p.Click("#leave")
	}
	first := savingIn(t, folder)
	first.Click("#open-settings")
	first.Wait(time.Second)
	first.Click("#name")
	first.Type(" Ten")
	for _, target := range []string{"#fullscreen", "#zoom", "80%", "#done"} {
		first.Click(target)
	}
	first.Wait(time.Second)
	giveUp(first, 1230)
	first.Find("Best score 1230")
	first.game.ui.Close()

	second := savingIn(t, folder)
	second.Ticks(1)
	equal(t, "the save", second.game.save(), first.game.save())
	equal(t, "full screen", second.platform.fullscreen, true)
	second.Find("The whole sea wants a bite of Ebi Ten.")
	giveUp(second, 40)
	second.Find("Best score 1230")
}

func TestAnEditedSaveStillStartsTheGame(t *testing.T) {
	t.Parallel()
	slow := defaultSettings()
	slow.Speed, slow.Zoom = 50, 120
	for _, c := range []struct {
		text     string
		want     save
		setAside bool
	}{
		{`{"best": 70, "later": 1}`, save{Settings: defaultSettings(), Best: 70}, false},
		{`{"settings": {"speed": 0, "zoom": 9000}}`, save{Settings: slow}, false},
		{`{"best": "a lot"}`, save{Settings: defaultSettings()}, true},
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "localStorage.json")
		file, _ := json.Marshal(map[string]any{"version": 1, "items": map[string]string{"save": c.text}})
		equal(t, "writing the file", os.WriteFile(path, file, 0o666), nil)
		p := savingIn(t, folder)
		p.Ticks(1)
		equal(t, "what is restored from "+c.text, p.game.save(), c.want)
		p.game.ui.Close()
		file, _ = os.ReadFile(path)
		equal(t, "whether it is set aside in "+string(file), strings.Contains(string(file), "damaged-save"), c.setAside)
	}
}
