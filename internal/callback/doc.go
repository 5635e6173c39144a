// Package callback makes it safe for the game's code to call the UI from inside the UI's own callbacks. It knows
// nothing of trees or scripts: its users say where a callback begins, and where a pass has ended.
package callback
