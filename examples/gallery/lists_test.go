package main

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/uitest"
)

func openLists(t *testing.T) *uitest.UI {
	_, screen := open(t)
	screen.Click("#page-Lists")
	screen.Wait(time.Second)
	return screen
}

func TestTheChatLogFollowsItsEndAndJumps(t *testing.T) {
	screen := openLists(t)
	screen.Click("Say")
	log, last := screen.Find("#chat").Box, screen.Find("#message-100000").Box
	if gap := log.Y + log.Height - last.Y - last.Height; gap*gap > 0.001 {
		t.Errorf("the last message is at %v, in %v", last, log)
	}
	save(t, "Lists", screen.Screenshot())
	screen.Click("Middle")
	middle := screen.Find("#message-50000").Box
	if gap := log.Y + log.Height/2 - middle.Y - middle.Height/2; gap*gap > 0.001 {
		t.Errorf("the middle message is at %v, in %v", middle, log)
	}
}

func TestTheTablesHeadersStick(t *testing.T) {
	screen := openLists(t)
	screen.Move("#table")
	screen.Wheel(0, 450)
	top := screen.Find("#table").Box.Y
	if head, section := screen.Find("#table-head").Box, screen.Find("Armour").Box; head.Y != top || section.Y != top+36 {
		t.Errorf("the headers are at %v and %v, in a table at %v", head.Y, section.Y, top)
	}
	save(t, "Lists-scrolled", screen.Screenshot())
}

func TestTheRankingSlidesWhenItIsSorted(t *testing.T) {
	screen := openLists(t)
	top := func() float32 { return screen.Find("#player-Aki").Box.Y }
	from := top()
	screen.Click("By score")
	screen.Wait(130 * time.Millisecond)
	between := top()
	save(t, "Lists-sorting", screen.Screenshot())
	screen.Wait(time.Second)
	if to := top(); between <= from || between >= to {
		t.Errorf("the row went from %v by %v to %v", from, between, to)
	}
}
