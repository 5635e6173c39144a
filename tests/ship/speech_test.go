//go:build linux

package ship

import "testing"

func TestTheHeroesSpeakInChromium(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	browser := sh.inCheckout().serve(sh.buildTool(), "./examples/heroes")
	// Headless Chromium has no voices, so the test stands where they would. A line lasts until it is cancelled.
	browser.call("Page.addScriptToEvaluateOnNewDocument", object{"source": `
		speechSynthesis.speak = (line) => {
			console.log(line.lang + ": " + line.text);
			if (line.text.startsWith("Player")) setTimeout(() => line.dispatchEvent(new Event("end")));
		};
		speechSynthesis.cancel = () => console.log("cancelled");`}, nil)
	browser.call("Page.reload", nil, nil)
	browser.logs("en: Player 1. Knight, radio button, selected, 1 of 3\nen: Player 2. Knight, radio button, selected, 1 of 3")
	browser.press("ArrowRight", 39)
	browser.logs("en: Ranger, radio button, 2 of 3")
	browser.press("ArrowRight", 39)
	browser.logs("cancelled\nen: Witch, radio button, 3 of 3")
}
