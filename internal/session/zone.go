//go:build !windows

package session

import (
	"os"
	"path/filepath"
	"strings"
)

// localZone returns the IANA name of the machine's time zone, or "". Go's time.Local knows its rules, but not its name.
func localZone() string {
	name, set := os.LookupEnv("TZ")
	name = strings.TrimPrefix(name, ":")
	switch {
	case set && name == "":
		return "UTC"
	case set && !filepath.IsAbs(name):
		return name
	case !set:
		name = "/etc/localtime"
	}
	file, err := filepath.EvalSymlinks(name)
	if err != nil {
		return "UTC"
	}
	_, inDatabase, _ := strings.Cut(file, "/zoneinfo")
	_, name, _ = strings.Cut(inDatabase, "/")
	return name
}
