package js_test

import (
	"fmt"
	"io/fs"

	"github.com/koromo-ui/koromo/js"
)

func Example() {
	fmt.Println(fs.Glob(js.Package, "*"))
	// Output: [package.json src] <nil>
}
