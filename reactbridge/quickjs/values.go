package quickjs

import (
	"strings"
	"unicode/utf8"
	"unsafe"

	"modernc.org/libc"
	lib "modernc.org/libquickjs"
)

const scratchBytes = 16

// at is the value at an address in C memory.
func at[T any](address uintptr) *T { return (*T)(unsafe.Add(nil, address)) }

// pointerOf is JS_VALUE_GET_PTR: in each of QuickJS's layouts, a little-endian value starts with its pointer.
func pointerOf(v lib.TJSValue) uintptr { return *(*uintptr)(unsafe.Pointer(&v)) }

// callback returns a function as the translated C code holds one: the word of a Go func value.
func (m *vm) callback(function any) uintptr {
	m.callbacks = append(m.callbacks, function)
	return (*[2]uintptr)(unsafe.Pointer(&function))[1]
}

// cFunction is the reverse of callback.
func cFunction[F any](word uintptr) F { return *(*F)(unsafe.Pointer(&word)) }

func (m *vm) threw() bool                     { return lib.XJS_HasException(m.tls, m.context) != 0 }
func (m *vm) free(v lib.TJSValue)             { lib.XFreeValue(m.tls, m.context, v) }
func (m *vm) dup(v lib.TJSValue) lib.TJSValue { return lib.XDupValue(m.tls, m.context, v) }

// cString copies text to C memory, which the caller frees.
func (m *vm) cString(text string) uintptr {
	p, err := libc.CString(text)
	if err != nil {
		panic(err) // the process itself has no memory left
	}
	return p
}

func (m *vm) newString(text string) lib.TJSValue {
	p := m.cString(text)
	defer libc.Xfree(m.tls, p)
	return lib.XJS_NewStringLen(m.tls, m.context, p, lib.Tsize_t(len(text)))
}

func (m *vm) goString(v lib.TJSValue) string {
	p := lib.XJS_ToCStringLen2(m.tls, m.context, m.scratch, v, 0)
	if p == 0 {
		return ""
	}
	defer lib.XJS_FreeCString(m.tls, m.context, p)
	text := string(unsafe.Slice(at[byte](p), *at[lib.Tsize_t](m.scratch)))
	if utf8.ValidString(text) {
		return text
	}
	// A lone surrogate comes as three bytes that start with 0xED. It becomes one U+FFFD, as on the other engines.
	var out strings.Builder
	for i, r := range text {
		if r != utf8.RuneError || text[i] >= 0xED {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func (m *vm) eval(name, code string, flags int32) lib.TJSValue {
	cName, cCode := m.cString(name), m.cString(code)
	defer libc.Xfree(m.tls, cName)
	defer libc.Xfree(m.tls, cCode)
	return lib.XJS_Eval(m.tls, m.context, cCode, lib.Tsize_t(len(code)), cName, flags)
}

func (m *vm) property(object lib.TJSValue, name string) lib.TJSValue {
	cName := m.cString(name)
	defer libc.Xfree(m.tls, cName)
	return lib.XJS_GetPropertyStr(m.tls, m.context, object, cName)
}

// call calls a function and frees the arguments.
func (m *vm) call(function lib.TJSValue, args ...lib.TJSValue) lib.TJSValue {
	size := (len(args) + 1) * int(unsafe.Sizeof(function))
	argv := m.tls.Alloc(size)
	defer m.tls.Free(size)
	copy(unsafe.Slice(at[lib.TJSValue](argv), len(args)), args)
	result := lib.XJS_Call(m.tls, m.context, function, m.undefined, int32(len(args)), argv)
	for _, arg := range args {
		m.free(arg)
	}
	return result
}

// invoke is call for a function of the port.
func (m *vm) invoke(name string, args ...lib.TJSValue) lib.TJSValue {
	function := m.property(m.port, name)
	defer m.free(function)
	return m.call(function, args...)
}
