// Package npmpkg packs the npm package koromo that this Go module embeds, and compares other copies with it. The two
// halves speak to each other with no version check, so a project must hold the very same files.
package npmpkg

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/koromo-ui/koromo/js"
)

const (
	// TarballName is the package's file in a project, beside package.json.
	TarballName = "koromo.tgz"
	// Spec is how a package.json names that file. It lets koromo replace the file.
	Spec = "file:" + TarballName

	// maxTarballBytes is far above the package's unpacked size.
	maxTarballBytes = 64 << 20
)

func eachFile(visit func(name string, data []byte) error) error {
	return fs.WalkDir(js.Package, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := js.Package.ReadFile(name)
		if err != nil {
			return err
		}
		return visit(name, withLF(data))
	})
}

// withLF undoes what Git does to a checkout on Windows.
func withLF(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")) }

// Tarball returns the package as npm installs it. It holds no dates, so a lockfile's hash of it lasts.
func Tarball() ([]byte, error) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	err := eachFile(func(name string, data []byte) error {
		if err := archive.WriteHeader(&tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(data))}); err != nil {
			return err
		}
		_, err := archive.Write(data)
		return err
	})
	err = errors.Join(err, archive.Close(), zipped.Close())
	return packed.Bytes(), err
}

// Check names the first file of the package that a copy lacks or has otherwise.
func Check(other fs.FS) error {
	return check(func(name string) ([]byte, error) { return fs.ReadFile(other, name) })
}

// CheckTarball is Check for what npm pack or [Tarball] has made.
func CheckTarball(packed []byte) error {
	zipped, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return fmt.Errorf("it is not an npm tarball: %w", err)
	}
	files := map[string][]byte{}
	for archive := tar.NewReader(io.LimitReader(zipped, maxTarballBytes)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return check(func(name string) ([]byte, error) { return files[name], nil })
		}
		if err == nil {
			files[strings.TrimPrefix(header.Name, "package/")], err = io.ReadAll(archive)
		}
		if err != nil {
			return fmt.Errorf("it is not an npm tarball: %w", err)
		}
	}
}

func check(read func(name string) ([]byte, error)) error {
	return eachFile(func(name string, want []byte) error {
		if got, err := read(name); err != nil || !bytes.Equal(withLF(got), want) {
			return fmt.Errorf("its %s differs", name)
		}
		return nil
	})
}

// ReactRange returns the versions of React that the package works with.
func ReactRange() string {
	var manifest struct{ PeerDependencies map[string]string }
	data, _ := js.Package.ReadFile("package.json")
	_ = json.Unmarshal(data, &manifest) // it is embedded, and tested
	return manifest.PeerDependencies["react"]
}
