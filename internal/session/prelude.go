package session

import (
	"embed"
	"encoding/json"
	"io/fs"
	"strings"
	"sync"
)

//go:embed prelude
var preludeFiles embed.FS

// prelude joins the files of prelude/. Each has a scope of its own and adds to the shared object `port`, for the files
// after it. Those of prelude/lazy/ go in as text, so that an engine parses only the ones that a script uses.
var prelude = sync.OnceValue(func() string {
	lazy := map[string]string{}
	entries, _ := fs.ReadDir(preludeFiles, "prelude/lazy")
	for _, entry := range entries {
		lazy[strings.TrimSuffix(entry.Name(), ".js")] = preludeFile("lazy/" + entry.Name())
	}
	lazyJSON, _ := json.Marshal(lazy)

	var out strings.Builder
	out.WriteString(`(host) => { "use strict"; const port = { host, lazySources: ` + string(lazyJSON) + " };\n")
	for _, name := range []string{"host", "globals", "console", "timers", "opcodes.gen", "frames", "requests", "channels", "messages", "commands"} {
		out.WriteString("{\n" + preludeFile(name+".js") + "}\n")
	}
	out.WriteString("return port; }")
	return out.String()
})

func preludeFile(name string) string {
	data, err := preludeFiles.ReadFile("prelude/" + name)
	if err != nil {
		panic(err)
	}
	return string(data)
}
