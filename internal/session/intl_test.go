package session_test

import (
	_ "embed"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/session"
)

// chromiumAnswers is what testdata/intl/answers.tsx logs in Chromium. The run on the Worker checks that it still is.
//
//go:embed testdata/intl/answers.txt
var chromiumAnswers string

// onQuickJS runs a test on the one engine that has no Intl of its own.
func onQuickJS(t *testing.T, test func(*testing.T, target)) {
	eachEngine(t, func(t *testing.T, on target) {
		if on.Name() == "quickjs" {
			test(t, on)
		}
	})
}

// noticed checks that the notices so far hold these texts, one each and in order.
func (r *rig) noticed(want ...string) {
	r.t.Helper()
	var got []string
	for _, notice := range r.notices {
		got = append(got, notice.Message)
	}
	r.notices = nil
	if !slices.EqualFunc(got, want, strings.Contains) {
		r.t.Errorf("got the notices:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestListedLocalesGiveChromiumsAnswers(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it loads every service in several locales")
	}
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, bundle(t, "intl/answers.tsx"), session.Config{MaxTurn: time.Minute})
		r.Render("main")
		r.settle()
		r.shows("22 monety, 12\u00a0345,50\u00a0zł, 1 lutego 2030")
		got := r.take()
		for line := range strings.Lines(chromiumAnswers) {
			// JavaScriptCore answers from the system's ICU, whose wording is of another year.
			exact := on.Name() != "jsc" || strings.HasPrefix(line, "dayjs") || strings.HasPrefix(line, "react-intl")
			if want := strings.TrimRight(line, "\r\n"); exact && !slices.Contains(got, want) {
				t.Errorf("no line is %q", want)
			}
		}
		r.noticed()
	})
}

func TestTheLibraryLoadsOnlyWhatIsUsedAndNamesAnUnlistedLocale(t *testing.T) {
	t.Setenv("TZ", "Asia/Tokyo")
	onQuickJS(t, func(t *testing.T, on target) {
		r := on.start(t, bundle(t, "intl/lazy.js"), session.Config{})
		// The three scripts are NumberFormat, its German data and Locale.
		r.expect("object 0", "1.234,5 3", "1,234.5 1.234,5 1", "ja-JP", "21:00", "1970/1/1")
		if len(r.notices) == 0 || r.notices[0].File != "lazy.js" || r.notices[0].Line != 11 {
			t.Errorf("the notices are placed as %+v", r.notices)
		}
		r.noticed(`add "fr" to koromo.locales`, `for "de-AT" as for "de"`, `the calendar "japanese"`)
	})
}

func TestEachServiceWorksWhenItIsTheFirst(t *testing.T) {
	onQuickJS(t, func(t *testing.T, on target) {
		script := bundle(t, "intl/empty.js")
		for code, want := range map[string]string{
			`new Intl.DateTimeFormat("pt-BR", { timeZone: "UTC" }).format(0)`:                      "01/01/1970",
			`(2).toLocaleString("en-GB", { style: "unit", unit: "meter", unitDisplay: "long" })`:   "2 metres",
			`(2).toLocaleString(undefined, { style: "unit", unit: "meter", unitDisplay: "long" })`: "2 meters",
			`new Intl.PluralRules("pt-BR").selectRange(0, 1)`:                                      "one",
			`new Intl.RelativeTimeFormat("pt-BR").format(2, "day")`:                                "em 2 dias",
			`new Intl.ListFormat("pt-BR").format(["a", "b"])`:                                      "a e b",
			`new Intl.DisplayNames("pt-BR", { type: "language" }).of("de-AT")`:                     "alemão (Áustria)",
			`new Intl.DurationFormat("pt-BR", { style: "long" }).format({ days: 2, hours: 1 })`:    "2 dias e 1 hora",
			`new Intl.Locale("ja").maximize().region`:                                              "JP",
			`[...new Intl.Segmenter("pt-BR").segment("e\u0301a")].length`:                          "2",
			`Intl.supportedValuesOf("timeZone").includes("Asia/Tokyo")`:                            "true",
		} {
			t.Run(code, func(t *testing.T) {
				r := on.start(t, script, session.Config{})
				r.eval("console.log(" + code + ")")
				r.expect(want)
				r.noticed()
			})
		}
	})
}

func TestAScriptsOwnPolyfillsFitTheBuiltInIntl(t *testing.T) {
	onQuickJS(t, func(t *testing.T, on target) {
		r := on.start(t, bundle(t, "polyfills.js"), session.Config{})
		r.expect("￥500", "3 日前")
		r.noticed()
	})
}

func TestWhatIntlIgnoresIsNoticedOnce(t *testing.T) {
	onQuickJS(t, func(t *testing.T, on target) {
		for code, want := range map[string][]string{
			`new Date(0).toLocaleTimeString("en-GB", { timeZone: "Mars/Olympus" })`:   {"toLocaleTimeString ignores the locale, timeZone"},
			`new Intl.DateTimeFormat("en", { timeZone: "Mars/Olympus" })`:             {`DateTimeFormat ignores timeZone: "Mars/Olympus"`},
			`new Intl.DateTimeFormat("en", { weekday: "long" }).format(0)`:            {`ignores weekday: "long"`, "ignores the locale"},
			`(500).toLocaleString("ja", { style: "currency", currency: "JPY" })`:      {`ignores style: "currency" on this engine; list the game's languages`},
			`(5e5).toLocaleString("ja", { notation: "compact", roundingMode: "up" })`: {"roundingMode", "notation"},
			`(2n ** 70n).toLocaleString()`:                                            {"digits past the 15th"},
			`new Intl.DateTimeFormat().formatToParts?.(0)`:                            {"DateTimeFormat has no formatToParts"},
			`"RelativeTimeFormat" in Intl || Intl.RelativeTimeFormat`:                 {"RelativeTimeFormat is missing on this engine; install @formatjs/intl-relativetimeformat"},
			`"å".localeCompare("z", "sv")`:                                            {`Collator ignores locale: "sv"`},
			`"ά".toLocaleUpperCase("el")`:                                             {`accents in "el"`},

			`(1.5).toLocaleString("de", { style: "percent", lng: "de" }); "a".localeCompare("b"); new Intl.PluralRules("pl").select(2)`: nil,
			// A polyfill of the script's own looks first, and then mends what it finds.
			`Intl.ListFormat ??= class {}`: nil,
			`if (Intl.PluralRules.prototype.select) new Intl.PluralRules("en", { notation: "compact" }); Intl.PluralRules = class {}`: nil,
		} {
			t.Run(code, func(t *testing.T) { on.run(t, code+";\n"+code).noticed(want...) })
		}
	})
}

func TestRandomTagsAndOptionsGiveAnAnswerOrARangeError(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it loads every service in several locales")
	}
	onQuickJS(t, func(t *testing.T, on target) {
		r := on.start(t, bundle(t, "intl/empty.js"), session.Config{MaxTurn: 5 * time.Minute})
		r.eval(`let seed = 1, answers = 0;
		const pick = (...all) => all[(seed = (seed * 48271) % 2147483647) % all.length];
		const tag = () => pick("de", "DE", "pt", "zh", "und", "tlh", "iw", "", "constructor", "x") +
			pick("", "", "", "-BR", "-Hant-TW", "-419", "_AT", "-", "-1996") +
			pick("", "", "", "-u-nu-arab", "-u-ca-roc-hc-h11", "-u", "-x-a", "-t-en", "-u-nu-");
		const uses = [
			(tags) => new Intl.NumberFormat(tags, pick({}, { notation: "compact" }, { maximumFractionDigits: 101 }, { numberingSystem: "thai" })).format(pick(0, NaN, -1e21)),
			(tags) => new Intl.DateTimeFormat(tags, { timeZone: pick("UTC", "+25:00", "", "-03:30", "Asia/Tokyo") }).format(pick(0, NaN, 8e15)),
			(tags) => new Intl.PluralRules(tags, { type: pick("ordinal", "cardinal", "x") }).select(pick(1, NaN, 2.5)),
			(tags) => new Intl.RelativeTimeFormat(tags).format(pick(-0, Infinity, 3), pick("day", "days", "eon")),
			(tags) => new Intl.ListFormat(tags).format(pick([], ["a", "b", "c"])),
			(tags) => Intl.NumberFormat.supportedLocalesOf(tags).join(),
			() => new Intl.Locale(tag()).maximize().toString(),
		];
		for (let i = 0; i < 400; i++) {
			const use = pick(...uses), tags = pick(tag(), tag(), [tag(), tag()], [], undefined);
			try {
				answers += typeof use(tags) === "string";
			} catch (error) {
				if (!(error instanceof RangeError)) console.log(JSON.stringify(tags), String(use).slice(0, 40), String(error));
			}
		}
		console.log(answers > 100);`)
		r.expect("true")
		r.notices = nil
	})
}
