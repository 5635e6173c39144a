// Each of these first tries the engine's own service, and replaces it only if that falls short.
import "@formatjs/intl-locale/polyfill.js";
import "@formatjs/intl-pluralrules/polyfill.js";
import "@formatjs/intl-pluralrules/locale-data/ja.js";
import "@formatjs/intl-numberformat/polyfill.js";
import "@formatjs/intl-numberformat/locale-data/ja.js";
import "@formatjs/intl-relativetimeformat/polyfill.js";
import "@formatjs/intl-relativetimeformat/locale-data/ja.js";

console.log((500).toLocaleString("ja", { style: "currency", currency: "JPY" }));
console.log(new Intl.RelativeTimeFormat("ja").format(-3, "day"));
