// The bundle's library parses each of its scripts with Function.
let parsed = 0;
globalThis.Function = new Proxy(Function, {
  apply(compile, _, args) {
    parsed++;
    return compile(...args);
  },
});
console.log(typeof Intl, parsed);
console.log((1234.5).toLocaleString("de-DE"), parsed);
console.log((1234.5).toLocaleString("fr"), (1234.5).toLocaleString("de-AT"), new Intl.NumberFormat("fr").format(1));
console.log(Intl.NumberFormat.supportedLocalesOf(["fr", "ja-JP"]).join());
console.log(new Intl.DateTimeFormat("de", { timeStyle: "short" }).format(Date.UTC(2030, 6, 4, 12)));
console.log(new Date(0).toLocaleDateString("ja-u-ca-japanese"));
