// Package uitest plays a UI in go test, with no display and no sleeps. It runs the real engine, React, layout and input.
//
//	screen := uitest.Mount(t, "ui/main.tsx")
//	screen.Click("#more")
//	screen.Find("Clicks: 1")
//
// A target is "#testID", a text that is shown, or "X,Y" in logical pixels. Put a text that looks like one of the others
// in quotes. Each method leaves the UI settled, and only [UI.Wait] and [UI.Ticks] move the clock.
// A diagnostic fails the test, unless [UI.Diagnostics] takes it.
package uitest
