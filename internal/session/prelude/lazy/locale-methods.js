// toLocaleString and its like, for an engine that has no Intl. They use whichever services the script's Intl has now.
const KEPT_FORMATTERS = 64;
const formatters = new Map();

/** Making a formatter costs far more than using it, and these methods are called in loops. */
function formatter(name, locales, options) {
  const key = `${name} ${locales} ${JSON.stringify(options)}`;
  const Service = Intl[name];
  if (formatters.get(key)?.Service !== Service) {
    if (formatters.size >= KEPT_FORMATTERS) formatters.clear();
    formatters.set(key, { Service, made: new Service(locales, options) });
  }
  return formatters.get(key).made;
}

const DATE = { year: "numeric", month: "numeric", day: "numeric" };
const TIME = { hour: "numeric", minute: "numeric", second: "numeric" };
const DATE_KEYS = [...Object.keys(DATE), "weekday", "dateStyle"];
const TIME_KEYS = [...Object.keys(TIME), "dayPeriod", "fractionalSecondDigits", "timeStyle"];

/** Each method of a date shows its defaults, unless the options hold one of its keys. */
function dateMethod(defaults, keys) {
  return (date, native, locales, options = {}) => {
    const own = port.lazy("intl");
    if (Intl.DateTimeFormat === own.DateTimeFormat) {
      const given = Object.keys(options ?? {}).filter((key) => options[key] !== undefined);
      own.noticeIgnored(`A date's ${native.name}`, ["the locale", ...given].join(", "));
      return native.call(date);
    }
    if (Number.isNaN(date.getTime())) return "Invalid Date";
    const chosen = keys.some((key) => options[key] !== undefined);
    return formatter("DateTimeFormat", locales, chosen ? options : { ...options, ...defaults }).format(date);
  };
}

/** Turkish and Azerbaijani have an i with a dot and one without, in both cases. */
function caseMethod(dotted) {
  return (text, native, locales) => {
    const language = locales && Intl.getCanonicalLocales(locales)[0]?.split("-")[0];
    if (language === "lt" || language === "el") {
      port.lazy("intl").notice(`${native.name} ignores the rules for accents in "${language}"`);
    }
    return native.call(language === "tr" || language === "az" ? dotted(String(text)) : text);
  };
}

const formatNumber = (number, _, locales, options) =>
  formatter("NumberFormat", locales, options).format(number.valueOf());

provide.Number = { toLocaleString: formatNumber };
provide.BigInt = { toLocaleString: formatNumber };
provide.Array = {
  toLocaleString: (array, _, ...args) => Array.from(array, (value) => value?.toLocaleString(...args)).join(),
};
provide.Date = {
  toLocaleString: dateMethod({ ...DATE, ...TIME }, [...DATE_KEYS, ...TIME_KEYS]),
  toLocaleDateString: dateMethod(DATE, DATE_KEYS),
  toLocaleTimeString: dateMethod(TIME, TIME_KEYS),
};
provide.String = {
  localeCompare: (text, _, other, locales, options) => formatter("Collator", locales, options).compare(text, other),
  toLocaleUpperCase: caseMethod((text) => text.replaceAll("i", "İ")),
  toLocaleLowerCase: caseMethod((text) => text.replace(/İ|I\u0307/g, "i").replaceAll("I", "ı")),
};
