package session_test

import (
	"slices"
	"testing"
)

// Each pair is an expression and its value as text. A Worker keeps most of the browser's own globals, so the run in
// Chromium checks the right-hand sides, and the other engines' runs check the prelude against them.
var globalCases = [][2]string{
	{`new TextEncoder().encode("aé🎮\ud800")`, "97,195,169,240,159,142,174,239,191,189"},
	{`Object.values(new TextEncoder().encodeInto("aé🎮", new Uint8Array(5)))`, "2,3"},
	{`new TextDecoder().decode(new Uint8Array([239,187,191,97,255,226,130,98,237,160,128]))`, "a\uFFFD\uFFFDb\uFFFD\uFFFD\uFFFD"},
	{`(d => [[226], [130, 172]].map(b => d.decode(new Uint8Array(b), { stream: true })))(new TextDecoder())`, ",€"},
	{`new TextDecoder("utf-8", { fatal: true }).decode(new Uint8Array([192]))`, "TypeError"},
	{`[btoa("é!"), atob("6S E")]`, "6SE=,é!"},
	{`btoa("€")`, "InvalidCharacterError"},

	{`(a => (a.self = a, a = structuredClone(a), [a.self === a, a.m.get(1).has(2n), +a.d, a.r, a.e.name, a.e.cause, a.b]))(
		{ m: new Map([[1, new Set([2n])]]), d: new Date(5), r: /x/g, e: new RangeError("", { cause: 1 }), b: new Int16Array([1, 2, 3]).subarray(1) })`,
		"true,true,5,/x/g,RangeError,1,2,3"},
	{`(a => structuredClone(a)[0] !== a[0])([{}])`, "true"},
	{`Object.keys(structuredClone(JSON.parse('{"constructor":1,"__proto__":2}')))`, "constructor,__proto__"},
	{`structuredClone({ f() {} })`, "DataCloneError"},

	{`(c => { const log = []; const any = AbortSignal.any([c.signal]); c.signal.onabort = e => log.push(e.type);
		c.abort(); c.abort(); return [log, any.aborted, any.reason.name] })(new AbortController())`, "abort,true,AbortError"},
	{`AbortSignal.abort(new URIError()).throwIfAborted()`, "URIError"},
	{`(t => { const log = []; t.addEventListener("a", e => { log.push(e.detail); e.preventDefault() }, { once: true });
		return [1, 2].map(detail => t.dispatchEvent(new CustomEvent("a", { detail, cancelable: true }))).concat(log) })(new EventTarget())`,
		"false,true,1"},
	{`[/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(crypto.randomUUID()), new Set(crypto.getRandomValues(new Uint32Array(4))).size]`, "true,4"},

	{`new URL(" HTTP://Ann:p@ss@Game.Test:80\\a/./b/../é d?q=é '#x y")`, "http://Ann:p%40ss@game.test/a/%C3%A9%20d?q=%C3%A9%20%27#x%20y"},
	{`["", "?n", "#h", "c", "../../..", "/c/.", "//b.test", "https:c"].map(u => new URL(u, "https://a.test:8/x/y?q#z"))`,
		"https://a.test:8/x/y?q,https://a.test:8/x/y?n,https://a.test:8/x/y?q#h,https://a.test:8/x/c,https://a.test:8/," +
			"https://a.test:8/c/,https://b.test/,https://a.test:8/x/c"},
	{`["mailto:a b@c", "file:///a/../b", "game://Host/a?b"].flatMap(u => [new URL(u).host, new URL(u).pathname])`, ",a b@c,,/b,Host,/a"},
	{`["a/b", "http://", "http://a:99999", "http://a:b"].map(u => URL.canParse(u))`, "false,false,false,false"},
	{`(u => { u.searchParams.set("a", "1 é&"); u.pathname = "p?"; u.hash = "h"; u.host = "b.test:81"; return [u, u.origin] })(new URL("ws://a.test/?a&b=2&a"))`,
		"ws://b.test:81/p%3F?a=1+%C3%A9%26&b=2#h,ws://b.test:81"},
	{`(p => { p.delete("c"); p.append("a", "(~)"); p.sort(); return [p, p.get("b"), p.size] })(new URLSearchParams("?b=%ff+%3D=&c&&a=%"))`,
		"a=%25&a=%28%7E%29&b=%EF%BF%BD+%3D%3D,\uFFFD ==,3"},

	{`Intl.getCanonicalLocales(["ZH-hant-tw", "en-us-u-nu-latn"])`, "zh-Hant-TW,en-US-u-nu-latn"},
	{`[Intl.PluralRules, Intl.Collator].map(s => typeof s.prototype.resolvedOptions + Object.keys(new s()).length)`, "function0,function0"},
	{`Intl.PluralRules.prototype.select.call(new Intl.PluralRules("en"), 1)`, "one"},
	{`[[1234.5, null, 1000n].toLocaleString("de"), "iI".toLocaleUpperCase("tr"), "iI".toLocaleLowerCase("tr"), "i".toLocaleUpperCase("en")]`,
		"1.234,5,,1.000,İI,iı,I"},
	{`new Intl.PluralRules("en_US")`, "RangeError"},
	{`[0, 1, 2, 5, 21, 1.5, -1, 1000001, 1e21].map(n => new Intl.PluralRules("ru").select(n))`, "many,one,few,many,one,other,one,one,many"},
	{`[0, 1, 2, 3, 11, 100].map(n => new Intl.PluralRules("ar").select(n))`, "zero,one,two,few,many,other"},
	{`[1, 2, 3, 11, 22].map(n => new Intl.PluralRules("en", { type: "ordinal" }).select(n))`, "one,two,few,other,two"},
	{`new Intl.PluralRules("en", { minimumFractionDigits: 1 }).select(1)`, "other"},
	{`["ja", "pl"].map(l => new Intl.PluralRules(l).resolvedOptions().pluralCategories.sort().join(" "))`, "other,few many one other"},
	{`["en", "de", "en-IN"].map(l => (-1234567.8916).toLocaleString(l)).join(" ")`, "-1,234,567.892 -1.234.567,892 -12,34,567.892"},
	{`[1.005, 0.004, 999.999, 0, 1e21, NaN].map(Intl.NumberFormat("en", { maximumFractionDigits: 2 }).format).join(" ")`,
		"1.01 0 1,000 0 1,000,000,000,000,000,000,000 NaN"},
	{`[123456, 0.012345, 9.99].map(Intl.NumberFormat("en", { minimumSignificantDigits: 2, maximumSignificantDigits: 2 }).format).join(" ")`, "120,000 0.012 10"},
	{`[0.285, -2, 0].map(Intl.NumberFormat("de", { style: "percent", signDisplay: "exceptZero" }).format)`, "+29\u00a0%,-200\u00a0%,0\u00a0%"},
	{`[999, 1250, 15500, 999999, 2e9].map(Intl.NumberFormat("en", { notation: "compact" }).format)`, "999,1.3K,16K,1M,2B"},
	{`(7).toLocaleString("en", { minimumIntegerDigits: 4, minimumFractionDigits: 1, useGrouping: false })`, "0007.0"},
	{`["b10", "B2", "é", "b2", "f", "e"].sort((a, b) => a.localeCompare(b, "en", { numeric: true }))`, "b2,B2,b10,e,é,f"},
	// A sort works out each text's key once at most.
	{`(() => {
		const { normalize } = String.prototype;
		let keys = 0;
		String.prototype.normalize = function (form) { keys++; return normalize.call(this, form); };
		const names = Array.from({ length: 100 }, (_, i) => "é" + (i * 37) % 100).sort((a, b) => a.localeCompare(b));
		String.prototype.normalize = normalize;
		return [names[0], names[99], keys <= 100];
	})()`, "é0,é99,true"},
	{`new Intl.DateTimeFormat("sv", { timeZone: "UTC", dateStyle: "short", timeStyle: "short" }).format(864e5 + 6e4)`, "1970-01-02 00:01"},

	{`[localStorage, sessionStorage].map((s, i) => (i && s.setItem(1, 2), s.getItem("1") + ":" + s.length))`, "null:0,2:1"},
	{`[window === globalThis, self === globalThis, location.href, process.env.NODE_ENV]`, "true,true,koromo://app/,production"},
	{`["fetch", "WebSocket", "XMLHttpRequest", "EventSource", "WebTransport", "importScripts", "Worker", "navigator", "caches",
		"indexedDB", "BroadcastChannel", "MessageChannel", "postMessage", "close", "fonts", "FontFace", "std", "os", "require"].filter(name => name in globalThis)`, ""},
}

func TestGlobals(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, "")
		for _, c := range globalCases {
			r.eval("try { console.log(String(" + c[0] + ")) } catch (error) { console.log(error.name) }")
			if got := r.take(); !slices.Equal(got, c[1:]) {
				t.Errorf("%s\n got %q\nwant %q", c[0], got, c[1:])
			}
		}
	})
}

func TestAbortSignalTimesOutOnTheHostsClock(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, `AbortSignal.timeout(60000).onabort = (event) => console.log(event.target.reason.name)`)
		r.advance(60000 * ms)
		r.expect("TimeoutError")
	})
}

func TestConsole(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		on.run(t, `
			const loop = { list: [1n, "a"], map: new Map([[1, new Set()]]) };
			loop.loop = loop;
			console.warn("%s has %d%c", "ann", 3.5, "color: red", loop, "\0");
			console.group("outer"); console.count(); console.groupEnd();
			console.assert(true); console.assert(false, "oops");
		`).expect(`warn: ann has 3 { list: [ 1n, "a" ], map: Map { 1 => Set {} }, loop: [Circular] } `+"\x00",
			"outer", "  default: 1", "error: Assertion failed: oops")
	})
}
