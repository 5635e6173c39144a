package main

import (
	"testing"
	"time"
)

func TestTheDialogueTypesItselfOutAndAgain(t *testing.T) {
	_, screen := open(t)
	screen.Click("#page-Dialogue")
	screen.Wait(1500 * time.Millisecond)
	save(t, "Dialogue-typing", screen.Screenshot())
	if screen.Has("#again") {
		t.Error("the button shows before the words ahead of it")
	}
	screen.Wait(2 * time.Second)
	screen.Drag("60,140", "400,140")
	save(t, "Dialogue", screen.Screenshot())
	screen.Click("#again")
	if screen.Has("#again") {
		t.Error("the speech has not started again")
	}
}
