package quickjs

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"unsafe"

	"modernc.org/libc"
	lib "modernc.org/libquickjs"
)

// Compile returns a module's bytecode behind one line, which says what the bytecode is good for.
func (m *vm) Compile(name, code string) ([]byte, error) {
	module := m.compile(name, code)
	if err := m.check(); err != nil {
		return nil, err
	}
	defer m.free(module)
	written := lib.XJS_WriteObject(m.tls, m.context, m.scratch, module, lib.MJS_WRITE_OBJ_BYTECODE)
	if written == 0 {
		return nil, m.check()
	}
	defer lib.Xjs_free(m.tls, m.context, written)
	body := unsafe.Slice(at[byte](written), *at[lib.Tsize_t](m.scratch))
	return append([]byte(heading(name, code, body)+"\n"), body...), nil
}

// LoadCompiled is Load, from the result of Compile if that is for this module and this build of QuickJS.
func (m *vm) LoadCompiled(name, code string, compiled []byte) error {
	// QuickJS trusts bytecode, so it must never see any that is stale or damaged.
	line, body, _ := bytes.Cut(compiled, []byte("\n"))
	if len(body) == 0 || string(line) != heading(name, code, body) {
		return m.Load(name, code)
	}
	return m.load(name, func() lib.TJSValue {
		copied := libc.Xmalloc(m.tls, lib.Tsize_t(len(body)))
		defer libc.Xfree(m.tls, copied)
		copy(unsafe.Slice(at[byte](copied), len(body)), body)
		return lib.XJS_ReadObject(m.tls, m.context, copied, lib.Tsize_t(len(body)), lib.MJS_READ_OBJ_BYTECODE)
	})
}

// heading names all that the bytecode depends on.
func heading(name, code string, body []byte) string {
	format := fmt.Sprint(lib.MCONFIG_VERSION, " ", lib.MBC_VERSION, lib.EOP_COUNT, lib.EJS_ATOM_END, strconv.IntSize)
	source := crc32.ChecksumIEEE([]byte(withoutLastComments(code)))
	return fmt.Sprintf("QuickJS %s %s %08x %08x", format, name, source, crc32.ChecksumIEEE(body))
}

// withoutLastComments drops the lines that koromo build adds to a script after compiling it.
func withoutLastComments(code string) string {
	for {
		code = strings.TrimSuffix(code, "\n")
		start := strings.LastIndexByte(code, '\n') + 1
		if !strings.HasPrefix(code[start:], "// ") {
			return code
		}
		code = code[:start]
	}
}
