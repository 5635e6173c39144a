package bundler

import (
	"os"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// To place a child, React walks past all its siblings that are yet to be placed, so adding or moving n children takes
// n² steps. Each of those siblings would find the same node. The wrapper hands that answer from one to the next.
// It stands on the function's first line, so that every other line keeps its number. 2 is the flag for a placement.
const (
	searchHead        = "function getHostSibling(fiber) {"
	rememberingSearch = "var hostSiblings;" + searchHead +
		"hostSiblings ??= new WeakMap();" +
		"var found = hostSiblings.get(fiber);" +
		"if (found === undefined) found = searchHostSibling(fiber);" +
		"else hostSiblings.delete(fiber);" +
		"if (fiber.sibling !== null && fiber.sibling.flags & 2) hostSiblings.set(fiber.sibling, found);" +
		"return found;" +
		"} function searchHostSibling(fiber) {"
)

// placeInLinearTime leaves alone a version of React that does not have the function.
func placeInLinearTime(build api.PluginBuild) {
	const reconciler = `[\\/]react-reconciler[\\/]cjs[\\/]react-reconciler\.\w+\.js$`
	build.OnLoad(api.OnLoadOptions{Filter: reconciler, Namespace: "file"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := os.ReadFile(args.Path)
		code := strings.Replace(string(source), searchHead, rememberingSearch, 1)
		return api.OnLoadResult{Contents: &code, Loader: api.LoaderJS}, err
	})
}
