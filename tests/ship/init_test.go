//go:build linux

package ship

import (
	"debug/buildinfo"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// checkRelease wants a binary for a system that holds nothing of development's.
func checkRelease(t *testing.T, binary, system string) {
	t.Helper()
	info, err := buildinfo.ReadFile(binary)
	must(t, err)
	if text := info.String(); strings.Contains(text, "esbuild") || strings.Contains(text, "fsnotify") ||
		!strings.Contains(text, "quickjs") || !strings.Contains(text, "GOOS="+system) {
		t.Errorf("a release for %s is built so:\n%s", system, text)
	}
}

// ship builds the project, deletes it, and plays the binary with no Node in reach.
func (sh shell) ship() {
	places := sh.places("960x540")
	player := sh.in(sh.TempDir())
	sh.run("go", "generate", "./...")
	sh.run("go", "build", "-tags", "release", "-o", player.path("game"), ".")
	checkRelease(sh.T, player.path("game"), "linux")
	must(sh.T, os.RemoveAll(sh.dir))

	player.fails("xvfb-run", player.path("game"))
	game := player.open(player.path("game"), "PATH=")
	game.addCoin(places)
	game.quit(places)
	if said := game.game.said(); said != "" {
		sh.Errorf("the game said %q", said)
	}
}

// publish copies the checkout's files, committed or not, into a repository.
func (sh shell) publish() {
	from := sh.inCheckout()
	for name := range strings.SplitSeq(from.run("git", "ls-files", "-coz", "--exclude-standard"), "\x00") {
		if data, err := os.ReadFile(from.path(name)); err == nil { // one that is deleted is still listed
			sh.write(name, string(data))
		}
	}
	sh.commit()
}

func TestToolInstalledFromGit(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	// The module cache is the test's own, and fills from the user's.
	proxies := "file://" + sh.run("go", "env", "GOMODCACHE") + "/cache/download," + sh.run("go", "env", "GOPROXY")
	sh = sh.with("GOMODCACHE="+filepath.Join(t.TempDir(), "mod"), "GOPROXY="+proxies, "GOFLAGS=-trimpath -buildvcs=false -modcacherw")
	origin := sh.in(t.TempDir())
	origin.publish()
	sh.write("gitconfig", "[url \"file://"+origin.dir+"\"]\n\tinsteadOf = https://"+module+"\n")
	sh = sh.with("GIT_CONFIG_GLOBAL=" + sh.path("gitconfig"))
	private := "GOPRIVATE=github.com/koromo-ui"
	sh.with(private, "GOBIN="+sh.dir).run("go", "install", module+"/cmd/koromo@main")

	sh.run(sh.path("koromo"), "init", "the gäme")
	project := sh.in("the gäme")
	if mod := project.read("go.mod"); strings.Contains(mod, "replace") || !strings.Contains(mod, module+" v0.0.0-") {
		t.Errorf("go.mod should name the tool's version:\n%s", mod)
	}
	project.run("go", "test", "./...")

	// The next version's package has another name in it, which the UI can use as soon as the module is upgraded.
	origin.edit("js/src/index.ts", "export { Anchor,", "export const novelty = 1;\nexport { Anchor,")
	origin.commit()
	project.with(private).run("go", "get", module+"@"+origin.run("git", "rev-parse", "HEAD"))
	project.edit("ui/main.tsx", `{ createApp } from "koromo";`, `{ createApp, novelty } from "koromo"; Object(novelty).toFixed();`)
	project.fails("go tool koromo build", sh.path("koromo"), "build")
	project.run("go", "test", "./...")

	project.commit()
	sh.run("git", "clone", "-q", project.dir, "clone")
	clone := sh.in("clone")
	clone.in("ui").run("npm", "ci")
	clone.run("go", "generate", "./...")
	if changed := clone.run("git", "status", "--porcelain"); changed != "" {
		t.Errorf("building a clone has changed:\n%s", changed)
	}
	clone.ship()
}

func TestToolBuiltWithAPackedTarball(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	tool, from := sh.buildTool(), sh.inCheckout()
	tarball := from.in("js").run("npm", "pack", "--silent", "--pack-destination", sh.dir)
	// A tool built with -trimpath does not know where its sources are.
	sh.fails("-from", tool, "init", "game")
	sh.run(tool, "init", "-from", from.dir, "-npm", tarball, "game")
	project := sh.in("game")
	if project.read("ui/koromo.tgz") != sh.read(tarball) {
		t.Error("the project holds another tarball")
	}
	for _, name := range []string{"ui/main.tsx", "ui/Menu.tsx", "ui/game.gen.ts", "ui/tsconfig.json", "ui/package.json"} {
		project.write(name, "\uFEFF"+strings.ReplaceAll(project.read(name), "\n", "\r\n"))
	}
	project.run("go", "test", "./...")

	project.run("go", "generate", "./...")
	for _, target := range [][2]string{{"windows", "amd64"}, {"darwin", "arm64"}} {
		project.with("GOOS="+target[0], "GOARCH="+target[1]).run("go", "build", "-tags", "release", "-o", sh.path(target[0]), ".")
		checkRelease(t, sh.path(target[0]), target[0])
	}
	project.ship()
}

func TestFreshCloneOfAGameMadeInTheCheckout(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	// With Go's defaults, the tool is built from what the other tests have compiled.
	sh.inCheckout().with("GOFLAGS=-buildvcs=false", "CGO_ENABLED=").run("go", "run", "./cmd/koromo", "init", sh.path("game"))
	sh.in("game").commit()
	sh.run("git", "clone", "-q", "game", "clone")
	clone := sh.in("clone")
	if lockfile := clone.read("ui/package-lock.json"); strings.Contains(lockfile, `"resolved": "http`) {
		t.Error("the lockfile names a registry")
	}
	clone.run("go", "vet", "./...")
	clone.run("go", "build", "-o", sh.path("dev-game"), ".")
	if unformatted := clone.run(filepath.Join(sh.run("go", "env", "GOROOT"), "bin/gofmt"), "-l", "."); unformatted != "" {
		t.Error("gofmt would change", unformatted)
	}

	// The game installs the packages itself, and shows a save without losing its coin.
	places := sh.in("game").places("960x540")
	game := clone.open(sh.path("dev-game"))
	game.addCoin(places)
	clone.edit("ui/Menu.tsx", "#0a0d16e6", "#00ff00")
	game.shows("the saved colour", places["add"].Add(image.Pt(148, 0)), func(c color.Color) bool { return near(c, color.RGBA{G: 255}) })
	game.shows("the coin", firstCoin, func(c color.Color) bool { return near(c, coinColor) })
	game.quit(places)
	if strings.Contains(game.game.said(), "Fast Refresh") {
		t.Error(game.game.said())
	}

	// This is the step of docs/getting-started.md that adds a call.
	clone.run("npm", "--prefix", "ui", "run", "typecheck")
	clone.edit("ui/Menu.tsx", `<Button testID="quit"`, `<Button testID="spend" disabled={coins < 2} onClick={() => callNative("spend", 2)}>
		Spend two</Button><Button testID="quit"`)
	clone.fails("spend", "npm", "--prefix", "ui", "run", "typecheck")
	clone.edit("ui/state.go", "&s.Coins)", `&s.Coins)
		reactbridge.Handle(host, "spend", func(price int) { s.Coins -= price })`)
	clone.fails("-koromo.update", "go", "test", "./...")
	clone.run("go", "test", "./ui", "-koromo.update")
	clone.run("npm", "--prefix", "ui", "run", "typecheck")
}

const plainGame = `package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

// import (

type game struct {
	// Among the game's fields:
}

func (g *game) Update() error {
	// First in Update:
	return nil
}

func (g *game) Draw(screen *ebiten.Image) {
	// Last in Draw:
}

func (g *game) Layout(int, int) (int, int) { return 640, 480 }

func main() {
	g := &game{}
	// Before ebiten.RunGame:
	log.Fatal(ebiten.RunGame(g))
}
`

func TestInitInAnExistingModule(t *testing.T) {
	skipIfShort(t)
	sh := newShell(t)
	tool, from, project := sh.buildTool(), sh.inCheckout(), sh.in("old")
	project.write("go.mod", "module example.com/old\n\ngo 1.24\n\nrequire "+from.run("go", "list", "-m", "github.com/hajimehoshi/ebiten/v2")+"\n")
	project.write("main.go", plainGame)
	project.write("ui/ui.go", "package ui\n")
	project.commit()
	project.fails("-ui", tool, "init", "-from", from.dir, ".")
	advice := project.run(tool, "init", "-from", from.dir, "-ui", "menu", ".")
	project.run(tool, "init", "-ui", "menu", ".")
	if changed := project.run("git", "status", "--porcelain"); changed != "M go.mod\n?? go.sum\n?? menu/" {
		t.Errorf("init has changed:\n%s", changed)
	}

	// Each piece of the advice goes where its first line says.
	_, code, _ := strings.Cut(advice, "import (")
	imports, rest, _ := strings.Cut(code, ")\n")
	project.edit("main.go", "// import (", "import ("+imports+")")
	for piece := range strings.SplitSeq(rest, "\n\n") {
		heading, _, _ := strings.Cut(strings.TrimSpace(piece), "\n")
		project.edit("main.go", heading, piece)
	}
	if !strings.Contains(project.read("main.go"), "g.menu.Draw(screen)") {
		t.Fatal(advice)
	}
	project.run("go", "test", "./...")
	project.run("go", "generate", "./...")
	project.run("go", "build", "-tags", "release", "-o", sh.path("game"), ".")
}
