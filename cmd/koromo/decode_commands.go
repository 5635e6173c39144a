package main

import "github.com/koromo-ui/koromo/reactbridge/cmdbuf"

func decodeCommands(message []byte) (any, bool) {
	buffer := string(message)
	applied, err := new(cmdbuf.Tree).Apply(buffer)
	if err != nil {
		return map[string]any{"applied": applied, "error": err}, false
	}
	commands := make([]cmdbuf.Command, 0, applied)
	for command, err := range cmdbuf.Decode(buffer) {
		if err != nil {
			break // Apply would have refused the buffer
		}
		commands = append(commands, command)
	}
	return map[string]any{"applied": applied, "commands": commands}, true
}
