package outdir

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// Owner says who wrote a file.
type Owner uint8

// The owners.
const (
	User    Owner = iota // never removed
	Tool                 // replaced or removed freely
	Unknown              // replaced after it has been copied, and never just removed
)

// Plan is the swap that brings some of a folder's names up to date.
type Plan struct {
	Remove, Add []string
	// Kept are the files that are not the tool's and stay, even one that equals a wanted file.
	Kept []string
	// Doubtful are those of an unknown owner that will be replaced.
	Doubtful []string
	// Conflicts are the user's files that stand where the tool's should go. With any, the plan cannot be followed.
	Conflicts []string
}

// survey is a comparison of a folder with the files that are wanted in it.
type survey struct {
	Plan
	files map[string][]byte
	// Each of these sets also has the folders above its files.
	present, wanted, changed, kept map[string]bool
	// plainFolders has the folders that are there, as opposed to links.
	plainFolders map[string]bool
}

// Plan compares the wanted files with what is at or under the given names. owner is asked of each plain file there.
// A folder with nothing to keep moves as one, so that the swap is over as soon as can be.
func (f *Folder) Plan(names []string, files map[string][]byte, owner func(name string, data []byte) Owner) (Plan, error) {
	s := survey{
		files: files, present: map[string]bool{}, wanted: map[string]bool{}, changed: map[string]bool{}, kept: map[string]bool{},
		plainFolders: map[string]bool{},
	}
	for _, name := range names {
		if err := s.visit(f, name, owner); err != nil {
			return Plan{}, err
		}
	}
	for name := range files {
		markPath(s.wanted, name)
		if !s.present[name] || s.plainFolders[name] {
			markPath(s.changed, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(s.changed)) {
		if parent := path.Dir(name); parent == "." || s.staysFolder(parent) {
			s.decide(name)
		}
	}
	return s.Plan, nil
}

func markPath(set map[string]bool, name string) {
	for ; name != "."; name = path.Dir(name) {
		set[name] = true
	}
}

func (s *survey) visit(f *Folder, name string, owner func(string, []byte) Owner) error {
	info, err := os.Lstat(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	s.present[name] = true
	if !info.IsDir() {
		s.compare(f, name, owner)
		return nil
	}
	s.plainFolders[name] = true
	entries, err := os.ReadDir(f.path(name))
	if len(entries) == 0 { // The tool writes no empty folder.
		markPath(s.kept, name)
	}
	for _, entry := range entries {
		if err == nil {
			err = s.visit(f, name+"/"+entry.Name(), owner)
		}
	}
	return err
}

func (s *survey) compare(f *Folder, name string, owner func(string, []byte) Owner) {
	who := User
	data, plain := readPlain(f.path(name))
	if plain {
		who = owner(name, data)
	}
	want, wanted := s.files[name]
	same := plain && wanted && bytes.Equal(data, want)
	keep := who == User || who == Unknown && !wanted
	if keep {
		markPath(s.kept, name)
		s.Kept = append(s.Kept, name)
	}
	if !same && (wanted || !keep) {
		markPath(s.changed, name)
	}
	if who == Unknown && wanted && !same {
		s.Doubtful = append(s.Doubtful, name)
	}
}

// staysFolder reports whether a folder stays in place, while the names in it change one by one.
func (s *survey) staysFolder(name string) bool {
	_, wantedAsFile := s.files[name]
	return s.plainFolders[name] && s.kept[name] && !wantedAsFile
}

func (s *survey) decide(name string) {
	if s.staysFolder(name) {
		return
	}
	if s.kept[name] {
		s.Conflicts = append(s.Conflicts, name)
		return
	}
	if s.present[name] {
		s.Remove = append(s.Remove, name)
	}
	if s.wanted[name] {
		s.Add = append(s.Add, name)
	}
}

// CopyOut saves files in a new temporary folder, and returns its path.
func (f *Folder) CopyOut(names []string) (string, error) {
	dir, err := os.MkdirTemp("", "koromo-replaced-")
	if err != nil {
		return "", err
	}
	for _, name := range names {
		data, err := os.ReadFile(f.path(name))
		if err != nil {
			return "", err
		}
		copied := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(copied), 0o777), os.WriteFile(copied, data, 0o666)); err != nil {
			return "", err
		}
	}
	return dir, nil
}
