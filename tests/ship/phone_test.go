//go:build linux

package ship

import (
	"fmt"
	"image"
)

// flick touches and lifts between two frames, which the DevTools protocol cannot be relied on to do.
func (b *tab) flick(at image.Point) {
	b.evaluate(fmt.Sprintf(`{
		const target = document.querySelector("canvas");
		const touches = [new Touch({ identifier: 0, target, clientX: %d, clientY: %d })];
		const common = { changedTouches: touches, bubbles: true, cancelable: true };
		target.dispatchEvent(new TouchEvent("touchstart", { ...common, touches, targetTouches: touches }));
		target.dispatchEvent(new TouchEvent("touchend", common));
	}`, at.X, at.Y))
}

func testPhone(s site, phone device) {
	b := s.play(phone)
	testTaps(b)
	testTypingOnAPhone(b)
	testThePhonesKeyboard(b, phone)

	phone.width, phone.height = phone.height, phone.width
	b.become(phone)
	b.fits(phone)
	b.tap(doneButton)
	b.says("done with Ebi fried!")
}

func testTaps(b *tab) {
	b.flick(doneButton)
	b.says("done with ")
	b.flick(image.Pt(300, 250))
	b.says("game: a finger at 600,500, held true", "game: a finger at 600,500, held false")

	// The system takes the finger, as for a swipe from the screen's edge.
	b.touch("touchStart", doneButton)
	b.frames()
	b.touch("touchCancel", doneButton)
	b.says()
}

func testTypingOnAPhone(b *tab) {
	b.flick(nameField)
	b.hasKeyboard(true)
	b.insert("Ebii")
	b.flick(doneButton)
	b.says("name: Ebii", "done with Ebii")
	b.hasKeyboard(false)

	b.tap(nameField)
	b.hasKeyboard(true)
	b.press("Backspace", 8)
	b.says("name: Ebi")
	b.insert(" ")
	b.compose("fri")
	b.tap(doneButton)
	b.says("name: Ebi fri", "done with Ebi fri")
	b.has("document.activeElement.tagName", "CANVAS")

	b.tap(nameField)
	b.hasKeyboard(true)
	b.insert("ed")
	b.press("Enter", 13)
	b.says("name: Ebi fried", "submitted: Ebi fried")

	// An iPhone's Done key takes the page's focus away, and the keyboard stays away.
	b.insert("!")
	b.evaluate("document.activeElement.blur()")
	b.says("name: Ebi fried!")
	b.hasKeyboard(false)

	b.tap(passwordField)
	b.hasKeyboard(true)
	b.insert("secret")
	b.press("Enter", 13)
	b.says("password: secret")
	b.has("document.activeElement.value", "")
}

func testThePhonesKeyboard(b *tab, phone device) {
	b.has("document.activeElement.inputMode", "text")
	// This field is in a box that scrolls, so it takes the focus only as the finger lifts.
	b.tap(image.Pt(100, phone.height-20))
	b.hasKeyboard(true)
	b.has("document.activeElement.inputMode", "numeric")

	// Headless Chromium has no keyboard. Zooming in does to the visual viewport what one would: it leaves the top half.
	b.has("visualViewport.offsetTop", "0")
	b.call("Emulation.setPageScaleFactor", object{"pageScaleFactor": 2}, nil)
	b.has("visualViewport.height", fmt.Sprint(phone.height/2))
	b.has("Math.round(visualViewport.offsetTop + visualViewport.height)", fmt.Sprint(phone.height))
	b.call("Emulation.setPageScaleFactor", object{"pageScaleFactor": 1}, nil)

	b.insert("42")
	b.key("rawKeyDown", "Tab", "Tab", 9, object{"modifiers": 8})
	b.key("keyUp", "Tab", "Tab", 9, object{})
	b.says("code: 42")
}
