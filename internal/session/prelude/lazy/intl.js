// Intl for an engine that has none. Plural rules and the look of numbers come from Go's tables, for any language.
function getCanonicalLocales(locales = []) {
  const tags = (typeof locales === "string" || locales.baseName ? [String(locales)] : Array.from(locales, String)).map(
    (tag) => {
      if (!/^([a-z]{2,3}|[a-z]{5,8})(-[a-z\d]{1,8})*$/i.test(tag)) throw new RangeError(`invalid language tag: ${tag}`);
      const [, names, extensions] = /^(.*?)(-.-.*|)$/.exec(tag.toLowerCase());
      const capitals = /-([a-z](?=[a-z]{3}(-|$))|[a-z]{2}(?=-|$))/g; // a script's first letter, and a region
      return names.replace(capitals, (start) => start.toUpperCase()) + extensions;
    },
  );
  return [...new Set(tags)];
}

const REMEDY = "list the game's languages as koromo.locales in package.json (see docs/languages.md)";
const noticed = new Set();

/**
 * Tells the game once of an answer that is not a browser's. A polyfill first tries what it will replace, so the notice
 * waits for the running script, and is dropped if it no longer `holds` then.
 */
function notice(text, holds = () => true) {
  if (noticed.has(text)) return;
  noticed.add(text);
  const stack = port.framesOf(new Error());
  queueMicrotask(() => holds() && port.request("notice", { text, stack }));
}

const noticeIgnored = (who, what) => notice(`${who} ignores ${what} on this engine; ${REMEDY}`);

const define = (object, key, value) =>
  Object.defineProperty(object, key, { value, writable: true, configurable: true });

/** Makes a read of some missing properties known. They stay missing, so that a test for them still works. */
function watchMissing(object, names, onMissing) {
  function get(plain, key, receiver) {
    if (names.includes(key)) onMissing(key);
    return Reflect.get(plain, key, receiver);
  }
  Object.setPrototypeOf(object, new Proxy({}, { get }));
}

/**
 * Makes a service that can be called with or without `new`, as the older ones of Intl can. `make` returns its `method`.
 * For each of its standard options that it may ignore, `honours` says whether it follows a value.
 */
function service(name, { method, lacks = [], honours, remedy = REMEDY }, make) {
  const instances = new WeakMap();
  const methods = [method, "resolvedOptions"];
  const inUse = () => Object.getOwnPropertyDescriptor(intl, name)?.value === Service;
  const ignore = (what) => notice(`Intl.${name} ignores ${what} on this engine; ${remedy}`, inUse);

  function Service(locales, options) {
    const resolved = { locale: getCanonicalLocales(locales)[0] ?? "en-US", ...options };
    for (const [key, follows] of Object.entries(honours)) {
      const value = resolved[key];
      if (value !== undefined && !follows(value, resolved)) ignore(`${key}: ${JSON.stringify(value)}`);
    }
    const self = new.target ? this : Object.create(Service.prototype);
    instances.set(self, { [method]: make(resolved, ignore), resolvedOptions: () => ({ ...resolved }) });
    // An instance's methods also work apart from it, as in `list.map(formatter.format)`.
    for (const key of methods) define(self, key, (...args) => Object.getPrototypeOf(self)[key].apply(self, args));
    return self;
  }

  for (const key of methods) {
    define(Service.prototype, key, function (...args) {
      return instances.get(this)[key](...args);
    });
  }
  watchMissing(Service.prototype, lacks, (key) =>
    notice(`Intl.${name} has no ${key} on this engine; ${remedy}`, inUse),
  );
  Service.supportedLocalesOf = getCanonicalLocales;
  return Service;
}

function only(...values) {
  return (value) => values.includes(value);
}

const never = only();
const ROUNDING = {
  roundingMode: only("halfExpand"),
  roundingPriority: only("auto"),
  roundingIncrement: only(1),
  trailingZeroDisplay: only("auto"),
};
const PARTS_AND_RANGES = ["formatToParts", "formatRange", "formatRangeToParts"];

const ask = (kind, question) => JSON.parse(port.request(kind, question));

/** The decimal digits of a number, as JavaScript prints it, and how many stand before the point. */
function digitsOf(number, shift = 0) {
  const [mantissa, exponent] = Math.abs(number).toExponential().split("e");
  return { digits: mantissa.replace(".", ""), whole: number === 0 ? 1 : Number(exponent) + 1 + shift };
}

/** Rounds half away from zero, to a plain decimal. */
function round(number, shift, options, leastByDefault, mostByDefault) {
  const { digits, whole } = digitsOf(number, shift);
  let least = options.minimumFractionDigits ?? Math.min(leastByDefault, options.maximumFractionDigits ?? Infinity);
  let most = options.maximumFractionDigits ?? Math.max(least, mostByDefault);
  if (!(least >= 0 && least <= most && most <= 100)) throw new RangeError("the fraction digits are out of range");
  const { minimumSignificantDigits, maximumSignificantDigits } = options;
  if (minimumSignificantDigits || maximumSignificantDigits) most = (maximumSignificantDigits ?? 21) - whole;

  const kept = whole + most;
  const scaled = BigInt(digits.slice(0, Math.max(kept, 0)).padEnd(kept, "0")) + (digits[kept] >= "5" ? 1n : 0n);
  if (minimumSignificantDigits || maximumSignificantDigits) {
    least = (minimumSignificantDigits ?? 1) - (scaled === 0n ? 1 : String(scaled).length - most);
  }
  const text = (scaled + "0".repeat(Math.max(-most, 0))).padStart(most + 1, "0");
  const point = text.length - Math.max(most, 0);
  const fraction = text.slice(point).replace(/0+$/, "").padEnd(least, "0");
  return text.slice(0, point) + (fraction && `.${fraction}`);
}

const CATEGORIES = ["zero", "one", "two", "few", "many", "other"];
// Every category of every language holds one of these.
const SAMPLES = [...Array(120).keys(), 1000000, "0.1", "1.5"].map(String);

const PLURAL_RULES = { method: "select", lacks: ["selectRange"], honours: { ...ROUNDING, notation: only("standard") } };

const PluralRules = service("PluralRules", PLURAL_RULES, (options) => {
  options.type ??= "cardinal";
  const categories = (values) => ask("plural", { locale: options.locale, ordinal: options.type === "ordinal", values });
  const used = categories(SAMPLES);
  options.pluralCategories = CATEGORIES.filter((name) => name === "other" || used.includes(name));
  return (n) => (Number.isFinite(Number(n)) ? categories([round(Number(n), 0, options, 0, 3)])[0] : "other");
});

const THOUSANDS = ["", "K", "M", "B", "T"];

function compact(number, shift, options) {
  let power = Math.min(Math.max(Math.floor((digitsOf(number, shift).whole - 1) / 3), 0), THOUSANDS.length - 1);
  for (; ; power++) {
    const { whole } = digitsOf(number, shift - 3 * power);
    const text = round(number, shift - 3 * power, options, 0, Math.max(2 - whole, 0));
    if (Number(text) < 1000 || power === THOUSANDS.length - 1) return [text, THOUSANDS[power]];
  }
}

const NUMBER_FORMAT = {
  method: "format",
  lacks: PARTS_AND_RANGES,
  honours: {
    ...ROUNDING,
    style: only("decimal", "percent"),
    notation: (value, { locale }) => value === "standard" || (value === "compact" && /^en(-US)?$/.test(locale)),
    compactDisplay: only("short"),
    useGrouping: only(true, false, "auto", "always"),
    numberingSystem: never,
  },
};

const NumberFormat = service("NumberFormat", NUMBER_FORMAT, (options, ignore) => {
  const { locale, style = "decimal", signDisplay = "auto", useGrouping = true, minimumIntegerDigits = 1 } = options;
  const percent = style === "percent";
  const [least, most] = { percent: [0, 0], currency: [2, 2] }[style] ?? [0, 3];
  const look = { locale, percent, grouping: useGrouping !== false, integerDigits: minimumIntegerDigits };
  round(0, 0, options, least, most); // refuses bad options now
  return (value) => {
    const number = Number(value);
    if (typeof value !== "number" && Math.abs(number) > Number.MAX_SAFE_INTEGER) ignore("digits past the 15th");
    if (!Number.isFinite(number)) return String(number).replace("Infinity", "∞");
    const shift = percent ? 2 : 0;
    const [digits, suffix] =
      options.notation === "compact"
        ? compact(number, shift, options)
        : [round(number, shift, options, least, most), ""];
    const zero = Number(digits) === 0;
    const signs = { auto: "-", always: "+-", exceptZero: zero ? "" : "+-", negative: zero ? "" : "-" }[signDisplay];
    const sign = number < 0 || Object.is(number, -0) ? "-" : "+";
    const text = (signs?.includes(sign) ? sign : "") + ask("number", { ...look, values: [digits] })[0] + suffix;
    if (style === "currency") return `${options.currency}\u00a0${text}`;
    return style === "unit" ? `${text} ${options.unit}` : text;
  };
});

const COLLATOR = {
  method: "compare",
  honours: {
    // These languages sort by Unicode's default order.
    locale: (locale) => /^(en|de|fr|it|nl|pt|id|ms|ca|ga|sw)(-(?!u-)|$)/.test(locale),
    caseFirst: only("false", "lower"),
    ignorePunctuation: only(false),
    collation: only("default"),
  },
  remedy: "sort in Go with golang.org/x/text/collate, or use the engine jsc",
};

const KEPT_KEYS = 16384;
const LONGEST_KEPT_KEY = 512;

// One order for all languages: by letter, then by accent, then by case.
const Collator = service("Collator", COLLATOR, ({ numeric, sensitivity = "variant" }) => {
  const byAccent = sensitivity === "accent" || sensitivity === "variant";
  const byCase = sensitivity === "case" || sensitivity === "variant";
  const makeKey = (value) => {
    let text = value.normalize("NFD");
    if (numeric) text = text.replace(/\d+/g, (digits) => digits.padStart(40, "0"));
    const bare = text.replace(/\p{Mn}/gu, "");
    let cases = "";
    if (byCase) for (const letter of bare) cases += letter === letter.toLowerCase() ? "0" : "1";
    return [bare.toLowerCase(), byAccent ? text.toLowerCase() : "", cases].join("\0");
  };
  // A key costs far more than a comparison, and a sort compares each text many times.
  const kept = new Map();
  const keyOf = (value) => {
    const text = String(value);
    let key = kept.get(text);
    if (key !== undefined) return key;
    key = makeKey(text);
    if (kept.size >= KEPT_KEYS) kept.clear();
    if (key.length <= LONGEST_KEPT_KEY) kept.set(text, key);
    return key;
  };
  return (a, b) => {
    const x = keyOf(a);
    const y = keyOf(b);
    return (x > y) - (x < y);
  };
});

const DATE_TIME_FORMAT = {
  method: "format",
  lacks: PARTS_AND_RANGES,
  honours: {
    timeZone: (zone) => zone === "UTC" || zone === localTimeZone(),
    month: only("numeric", "2-digit"),
    dateStyle: only("short"),
    timeStyle: only("short", "medium"),
    hour12: only(false),
    hourCycle: only("h23"),
    calendar: only("gregory", "iso8601"),
    numberingSystem: only("latn"),
    weekday: never,
    era: never,
    dayPeriod: never,
    timeZoneName: never,
    fractionalSecondDigits: never,
  },
};

const localTimeZone = () => port.send("zone", "");

// Dates are written in ISO's order, which no reader takes for another day.
const DateTimeFormat = service("DateTimeFormat", DATE_TIME_FORMAT, (options, ignore) => {
  options.timeZone ??= localTimeZone() || undefined;
  const asks = (...names) => names.some((name) => options[name]);
  const time = asks("hour", "minute", "second", "timeStyle");
  const seconds = asks("second") || (asks("timeStyle") && options.timeStyle !== "short");
  const date = !time || asks("year", "month", "day", "weekday", "dateStyle");
  return (value = Date.now()) => {
    ignore("the locale");
    const offset = options.timeZone === "UTC" ? 0 : new Date(value).getTimezoneOffset();
    const [day, clock] = new Date(value - offset * 60000).toISOString().split("T");
    return [date && day, time && clock.slice(0, seconds ? 8 : 5)].filter(Boolean).join(" ");
  };
});

const intl = { getCanonicalLocales, PluralRules, NumberFormat, Collator, DateTimeFormat };

const MISSING = ["RelativeTimeFormat", "ListFormat", "DisplayNames", "DurationFormat", "Locale", "Segmenter"];

watchMissing(intl, [...MISSING, "supportedValuesOf"], (name) => {
  const install = `install @formatjs/intl-${name.toLowerCase()}`;
  const remedy = port.installIntl ? install : `${install}, and ${REMEDY}`;
  notice(`Intl.${name} is missing on this engine; ${remedy}`, () => !(name in intl));
});

// A bundle whose game lists its locales brings a library, which takes the place of these services.
port.installIntl?.({ intl, notice, localTimeZone, readText: (name) => port.send("text", name).slice(1) });

Object.assign(provide, { Intl: intl, DateTimeFormat, notice, noticeIgnored });
