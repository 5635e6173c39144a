package assets_test

import (
	"fmt"
	"image"
	"testing/fstest"

	"github.com/koromo-ui/koromo/assets"
)

func ExampleStore() {
	store := assets.NewStore(fstest.MapFS{}, assets.Options{})
	defer store.Close()
	store.SetImage("coin", image.NewRGBA(image.Rect(0, 0, 16, 8)))
	coin, missing := store.Image("coin"), store.Image("../secret.png")
	store.Wait()
	fmt.Println(coin.Size(), missing.State() == assets.Failed)
	// Output: (16,8) true
}
