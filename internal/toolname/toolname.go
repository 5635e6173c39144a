// Package toolname sets the calls and events of development's tools apart from a game's.
package toolname

// Prefix starts each such name. The generated types leave them out. js/src/tools/port.ts has it too.
const Prefix = "koromo:tool:"
