package bundler

import (
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/text/language"

	"github.com/koromo-ui/koromo/internal/imported"
)

//go:embed intl/runtime.js
var intlRuntime string

// intlServices are those of Intl for which FormatJS has a package. A bundle gets each whose package is installed.
var intlServices = []struct {
	name string
	// required ones are those that the others, and toLocaleString, are built on.
	required, hasLocales bool
}{
	{"Locale", true, false},
	{"PluralRules", true, true},
	{"NumberFormat", true, true},
	{"DateTimeFormat", true, true},
	{"RelativeTimeFormat", false, true},
	{"ListFormat", false, true},
	{"DisplayNames", false, true},
	{"DurationFormat", false, false},
	{"Segmenter", false, false},
	{"supportedValuesOf", false, false},
}

// intlLibrary is what intl/runtime.js gets. The library's scripts are text, so an engine parses only those that it uses.
type intlLibrary struct {
	services map[string]intlService
	// scripts holds each script by its path in the folder @formatjs.
	scripts map[string]string
}

type intlService struct {
	Script string `json:"script"`
	// Locales holds the path of the script with each language tag's data.
	Locales map[string]string `json:"locales,omitempty"`
	Zones   string            `json:"zones,omitempty"`
}

// intlPrologue returns the code that gives an engine with no Intl of its own the answers for some locales.
func intlPrologue(dir string, locales []string) (string, error) {
	if len(locales) == 0 {
		return "", nil
	}
	tags, err := languageTags(locales)
	if err != nil {
		return "", err
	}
	library := intlLibrary{services: map[string]intlService{}, scripts: map[string]string{}}
	var missing []string
	for _, wanted := range intlServices {
		folder := "intl-" + strings.ToLower(wanted.name)
		root, installed := findUp(dir, filepath.Join("node_modules", "@formatjs", folder))
		if installed {
			err = library.add(filepath.Join(root, "node_modules", "@formatjs"), folder, wanted.name, tags, wanted.hasLocales)
		} else if wanted.required {
			missing = append(missing, "@formatjs/"+folder)
		}
		if err != nil {
			return "", err
		}
	}
	if len(missing) > 0 {
		root, _ := packageRoot(dir)
		return "", fmt.Errorf("dev: package.json lists locales, which need FormatJS; run `npm install -D %s` in %s", strings.Join(missing, " "), root)
	}
	// The banner is not minified with the rest.
	runtime := api.Transform(intlRuntime, api.TransformOptions{MinifyWhitespace: true})
	hook := fmt.Sprintf("globalThis.__koromo_intl?.((engine) => {%s install(engine, %s)});", runtime.Code, toJSON(library.services))
	return imported.TextsComment(library.scripts) + hook, nil
}

// languageTags returns the listed locales and English, which libraries use for their own sums. Each comes with its other
// spellings: "de" is "de-DE", and "pt-BR" is "pt".
func languageTags(locales []string) (map[string]language.Tag, error) {
	tags := map[string]language.Tag{}
	for _, locale := range append([]string{"en"}, locales...) {
		tag, err := language.Parse(locale)
		if err != nil || tag == language.Und {
			return nil, fmt.Errorf(`dev: the locale %q in package.json is not a language tag such as "en" or "pt-BR"`, locale)
		}
		tags[tag.String()] = tag
		base, _ := tag.Base()
		script, _ := tag.Script()
		region, _ := tag.Region()
		for _, parts := range [][]any{{base}, {base, script}, {base, region}, {base, script, region}} {
			other, _ := language.Compose(parts...) // The parts are those of a valid tag.
			otherScript, _ := other.Script()
			otherRegion, _ := other.Region()
			if otherScript == script && otherRegion == region {
				tags[other.String()] = tag
			}
		}
	}
	return tags, nil
}

func (l intlLibrary) add(formatjs, folder, name string, tags map[string]language.Tag, hasLocales bool) error {
	service := intlService{Script: folder + "/index.js", Locales: map[string]string{}}
	paths := []string{service.Script}
	if name == "DateTimeFormat" {
		service.Zones = folder + "/add-all-tz.js"
		paths = append(paths, service.Zones)
	}
	for _, spelling := range slices.Sorted(maps.Keys(tags)) {
		if !hasLocales {
			break
		}
		path, found := localeData(formatjs, folder, tags[spelling])
		if !found {
			return fmt.Errorf("dev: @formatjs/%s has no data for the locale %q in package.json", folder, tags[spelling])
		}
		service.Locales[spelling] = path
		paths = append(paths, path)
	}
	l.services[name] = service
	for _, path := range paths {
		if l.scripts[path] != "" {
			continue
		}
		built := api.Build(api.BuildOptions{
			EntryPoints: []string{filepath.Join(formatjs, path)}, AbsWorkingDir: formatjs,
			Bundle: true, Format: api.FormatIIFE, GlobalName: "exported", Target: api.ES2022, Charset: api.CharsetUTF8,
			MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		})
		if len(built.Errors) > 0 {
			return newBuildError(formatjs, built.Errors)
		}
		l.scripts[path] = string(built.OutputFiles[0].Contents)
	}
	return nil
}

// localeData finds a locale's file. FormatJS names each by the shortest tag, and has none where a region changes nothing.
func localeData(formatjs, folder string, tag language.Tag) (path string, found bool) {
	base, _ := tag.Base()
	script, _ := tag.Script()
	region, _ := tag.Region()
	for _, name := range []string{
		tag.String(), fmt.Sprint(base, "-", script, "-", region), fmt.Sprint(base, "-", script), fmt.Sprint(base, "-", region), base.String(),
	} {
		path = folder + "/locale-data/" + name + ".js"
		if exists(filepath.Join(formatjs, path)) {
			return path, true
		}
	}
	return "", false
}
