package session

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// localZone returns the IANA name of the machine's time zone, or "". Windows has names of its own, and ships ICU, which
// translates them.
func localZone() string {
	// The engine's Date follows TZ here too.
	if name := os.Getenv("TZ"); name != "" {
		return name
	}
	defaultZone := windows.NewLazySystemDLL("icu.dll").NewProc("ucal_getDefaultTimeZone")
	if defaultZone.Find() != nil {
		return ""
	}
	var name [128]uint16
	var status int32
	// On failure the name stays empty.
	_, _, _ = defaultZone.Call(uintptr(unsafe.Pointer(&name[0])), uintptr(len(name)), uintptr(unsafe.Pointer(&status)))
	return windows.UTF16ToString(name[:])
}
