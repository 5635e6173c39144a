package bundler

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/koromo-ui/koromo/internal/imported"
)

// maxImportedBytes keeps a script quick to parse.
const maxImportedBytes = 8 << 20

// imageFile matches the files whose import gives the name of an image. js/src/image-files.d.ts lists the same.
var imageFile = regexp.MustCompile(`(?i)\.(png|jpe?g|webp|gif|svg)$`)

// imageModule returns the JavaScript that stands for an image's file.
func imageModule(file string) (string, error) {
	if info, err := os.Stat(file); err == nil && info.Size() > maxImportedBytes {
		return "", fmt.Errorf("%s is past the limit of %d MiB for an imported image; put it in the assets folder, and name it by its path",
			filepath.Base(file), maxImportedBytes>>20)
	}
	data, err := os.ReadFile(file)
	return imported.Module(filepath.Base(file), data), err
}

func importImages(build api.PluginBuild) {
	build.OnLoad(api.OnLoadOptions{Filter: imageFile.String(), Namespace: "file"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		code, err := imageModule(args.Path)
		return api.OnLoadResult{Contents: &code, Loader: api.LoaderJS}, err
	})
}
