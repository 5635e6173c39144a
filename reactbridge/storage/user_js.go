package storage

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

func user(game string) Home { return browser(game + "/") }

// browser keeps each file as an item of the page's localStorage, whose key has this prefix.
type browser string

func (b browser) Read(name string) ([]byte, error) {
	item, err := callStorage("getItem", string(b)+name)
	switch {
	case err != nil:
		return nil, err
	case item.IsNull():
		return nil, fs.ErrNotExist
	}
	return []byte(item.String()), nil
}

func (b browser) Write(name string, data []byte) error {
	_, err := callStorage("setItem", string(b)+name, string(data))
	return err
}

// callStorage returns the exception of a storage that is full, or that the browser forbids.
func callStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's localStorage: %v", thrown)
		}
	}()
	// Even reading the property may throw, and only a call turns an exception into a panic.
	store := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return store.Call(method, args...), nil
}
