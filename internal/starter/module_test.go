package starter

import "testing"

func TestAnyFolderNamesAModule(t *testing.T) {
	for dir, want := range map[string]string{
		"/a/My Gäme!": "my-game", "/a/ゲーム": "game", "/a/v2": "game-v2", "/a/2048": "game-2048", "/a/fmt": "fmt",
	} {
		if got := modulePathFor(dir); got != "example.com/"+want {
			t.Errorf("%s gives %s, want %s", dir, got, want)
		}
	}
}
