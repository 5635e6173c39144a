package assets

import (
	"bytes"
	"sync"
)

// addedFiles holds the pictures that are in no folder. The store writes it, and its workers read it.
type addedFiles struct{ byPath sync.Map }

func (a *addedFiles) open(path string) (*bytes.Reader, bool) {
	data, found := a.byPath.Load(path)
	if !found {
		return nil, false
	}
	return bytes.NewReader(data.([]byte)), true
}

// AddPicture gives a path to the bytes of an image file, in place of any file in the folder. They are decoded when they
// are asked for, and the pixels are freed like any others. The caller must not change the bytes.
func (s *Store) AddPicture(path string, data []byte) {
	clean, err := cleanPath(path)
	if err != nil {
		return // No name could ask for it.
	}
	old, _ := s.loader.reader.added.byPath.Swap(clean, data)
	if before, had := old.([]byte); !had || !bytes.Equal(before, data) {
		s.Reload(clean)
	}
}
