// Fills an engine's Intl with FormatJS. A service, a locale's data and the time zones are each parsed on first use.
// This goes into the bundle, beside the version of the library that it was written for.

// biome-ignore lint/correctness/noUnusedVariables: intl.go calls it.
function install({ intl, notice, localTimeZone, readText }, services) {
  const DEFAULT_LOCALE = "en-US";
  /** An option of our own, which asks for the patterns of date ranges. */
  const RANGES = Symbol("ranges");
  /** The locale and the options of each formatter. */
  const madeWith = new WeakMap();

  /** Runs one of the library's scripts, which may see a stand-in for Intl. */
  const run = (code, seen = intl) => Function("Intl", `${code};return exported`)(seen);

  /** Returns the object that a script of data would give to a service. */
  function dataOf(name, code) {
    let data;
    const take = (given) => {
      data = given;
    };
    run(code, { [name]: { __addLocaleData: take, __addTZData: take } });
    return data;
  }

  /** The listed locale that serves a tag best, if any does. */
  function nearest(tag, listed) {
    for (let rest = tag; rest !== ""; rest = rest.replace(/-?[^-]*$/, "")) {
      if (Object.hasOwn(listed, rest)) return rest;
    }
  }

  /** Returns the listed locale to answer in, and the extensions that were asked for with it. */
  function choose(locales, listed) {
    const wanted = intl.getCanonicalLocales(locales);
    const asked = wanted.find((tag) => nearest(tag, listed)) ?? wanted[0] ?? DEFAULT_LOCALE;
    const [, bare, extensions] = /^(.*?)(-.-.*|)$/.exec(asked);
    const locale = nearest(bare, listed) ?? DEFAULT_LOCALE;
    if (locale !== bare) {
      notice(`Intl answers for "${bare}" as for "${locale}"; add "${bare}" to koromo.locales in package.json`);
    }
    return [locale, extensions];
  }

  /** Calls `prepare` with the locale and the options, before each instance of a service is made. */
  function withLocales(Service, listed, prepare) {
    function make(create, [locales, options]) {
      const [locale, extensions] = choose(locales, listed);
      prepare(locale, options ?? {}, extensions);
      // The locale is one that the service has, so it need not search for a best fit.
      const made = create([
        locale + extensions,
        Object.create(Object(options), { localeMatcher: { value: "lookup" } }),
      ]);
      madeWith.set(made, [locale + extensions, { ...options }]);
      return made;
    }
    const supportedLocalesOf = (locales) => intl.getCanonicalLocales(locales).filter((tag) => nearest(tag, listed));
    return new Proxy(Service, {
      construct: (_, given, Subclass) => make((args) => Reflect.construct(Service, args, Subclass), given),
      apply: (_, self, given) => make((args) => Reflect.apply(Service, self, args), given),
      get: (_, key) => (key === "supportedLocalesOf" ? supportedLocalesOf : Service[key]),
    });
  }

  /** The library looks for a service with no call of a getter, so each must be loaded before those that are built on it. */
  const BUILT_ON = {
    DateTimeFormat: ["NumberFormat"],
    RelativeTimeFormat: ["NumberFormat", "PluralRules"],
    DurationFormat: ["Locale", "NumberFormat", "ListFormat"],
    Segmenter: ["Locale"],
  };
  const preload = (name) => intl[name];

  function localeLoader(name, Service) {
    const loaded = new Set();
    return (locale) => {
      if (loaded.has(locale)) return;
      // It finds the plural rules of a region's locale by matching tags.
      if (name === "NumberFormat" && locale.includes("-") && locale !== DEFAULT_LOCALE) preload("Locale");
      Service.__addLocaleData({ ...dataOf(name, readText(services[name].locales[locale])), locale });
      loaded.add(locale);
    };
  }

  /** By the letters that stand for it in a pattern, what a date's options must ask for before they can need the pattern. */
  const FIELDS = [
    [/G/, ({ era }) => era],
    [/[Ec]/, ({ weekday }) => weekday],
    [/B/, ({ dayPeriod }) => dayPeriod],
    [/[zvO]/, ({ timeZoneName }) => timeZoneName],
    [/s/, ({ second, fractionalSecondDigits }) => second ?? fractionalSecondDigits],
    [
      /[hHKkm]/,
      (asked) => asked.hour ?? asked.minute ?? asked.second ?? asked.dayPeriod ?? asked.fractionalSecondDigits,
    ],
  ];

  /**
   * A locale has some 1,800 patterns that join a date to a time, and an interpreter takes a second to parse them.
   * So the library gets only those whose fields have been asked for, and those of ranges only once a range has been.
   */
  function dateLoader(DateTimeFormat) {
    const loaded = new Map();
    return (locale, options) => {
      const last = loaded.get(locale);
      const unasked = (last?.unasked ?? FIELDS).filter(([, isAsked]) => isAsked(options) === undefined);
      const ranges = last?.ranges || RANGES in Object(options);
      if (unasked.length === last?.unasked.length && ranges === last.ranges) return;
      // Chromium writes a plain space before AM and PM, and libraries that parse a date count on that.
      const code = () => readText(services.DateTimeFormat.locales[locale]).replace(/\u202f/g, " ");
      const data = last?.data ?? dataOf("DateTimeFormat", code()).data;
      const excluded = new RegExp(unasked.map(([letters]) => letters.source).join("|") || "^$");
      const needed = (skeleton) => {
        const letters = skeleton.includes("'") ? skeleton.replace(/'.*?'/g, "") : skeleton;
        return !(excluded.test(letters) && /[yMLd]/.test(letters) && /[hHKkm]/.test(letters));
      };
      const patterns = Object.entries(data.formats.gregory).filter(([skeleton]) => needed(skeleton));
      const formats = { ...data.formats, gregory: Object.fromEntries(patterns) };
      DateTimeFormat.__addLocaleData({ locale, data: { ...(ranges ? data : withoutRanges(data)), formats } });
      loaded.set(locale, { data, unasked, ranges });
    };
  }

  function withoutRanges({ intervalFormatTemplates: _, calendarData = {}, ...data }) {
    const calendars = Object.entries(calendarData).map(([name, calendar]) => [name, withoutRanges(calendar)]);
    return { ...data, calendarData: Object.fromEntries(calendars) };
  }

  /** Has each range written by a twin of its formatter, which is made once the patterns for ranges are there. */
  function delegateRanges(DateTimeFormat) {
    const twins = new WeakMap();
    for (const name of ["formatRange", "formatRangeToParts"]) {
      const method = DateTimeFormat.prototype[name];
      function value(start, end) {
        const [locale, options] = madeWith.get(this);
        if (!twins.has(this)) twins.set(this, new DateTimeFormat(locale, { ...options, [RANGES]: true }));
        return method.call(twins.get(this), start, end);
      }
      Object.defineProperty(DateTimeFormat.prototype, name, { value });
    }
    return DateTimeFormat;
  }

  /** Returns what gives the library a time zone by name, or the player's own. Unpacking them all would take long. */
  function zoneLoader(DateTimeFormat) {
    const data = dataOf("DateTimeFormat", readText(services.DateTimeFormat.zones));
    const nameOf = (packed) => packed.slice(0, packed.indexOf("|"));
    const needed = new Set(["UTC"]);
    let hasAll = false;
    let hasLocal = false;

    function need(name) {
      if (hasAll || needed.has(name) || /^[+-]/.test(name)) return;
      needed.add(name);
      // Only the library knows which zone an old name or another spelling stands for.
      hasAll = !data.zones.some((zone) => nameOf(zone) === name);
      DateTimeFormat.__addTZData({ ...data, zones: data.zones.filter((zone) => hasAll || needed.has(nameOf(zone))) });
    }

    function chooseLocal() {
      hasLocal = true;
      const name = localTimeZone().replace(/^Etc\/UTC$/, "UTC");
      try {
        need(name);
        DateTimeFormat.__setDefaultTimeZone(name);
      } catch {
        notice("Intl.DateTimeFormat does not know this machine's time zone, and uses UTC; give it a timeZone");
      }
    }

    return (name) => {
      if (name !== undefined) need(String(name));
      else if (!hasLocal) chooseLocal();
    };
  }

  /** Thai, Persian and Pashto use another calendar unless they are told not to. */
  function checkCalendar(locale, asked) {
    const calendar = asked ?? { th: "buddhist", fa: "persian", ps: "persian" }[locale.split("-")[0]] ?? "gregory";
    if (calendar !== "gregory" && calendar !== "iso8601") {
      notice(`Intl.DateTimeFormat ignores the calendar "${calendar}" on this engine; ask for calendar: "gregory"`);
    }
  }

  function load(name) {
    const { script, locales } = services[name];
    BUILT_ON[name]?.forEach(preload);
    // It lists only the zones that are unpacked, and a name in another spelling unpacks them all.
    if (name === "supportedValuesOf") new intl.DateTimeFormat(DEFAULT_LOCALE, { timeZone: "etc/utc" });
    const exported = run(readText(script));
    const Service = exported[name] ?? exported.default;
    if (name === "DateTimeFormat") {
      const [loadDates, loadZone] = [dateLoader(Service), zoneLoader(Service)];
      const prepare = (locale, options, extensions) => {
        checkCalendar(locale, options.calendar ?? /-ca-(\w+)/.exec(extensions)?.[1]);
        loadZone(options.timeZone);
        loadDates(locale, options);
      };
      return delegateRanges(withLocales(Service, locales, prepare));
    }
    return locales ? withLocales(Service, locales, localeLoader(name, Service)) : Service;
  }

  for (const name of Object.keys(services)) {
    const set = (value) => {
      Object.defineProperty(intl, name, { value, writable: true, configurable: true });
      return value;
    };
    function get() {
      set(undefined); // As it loads, a service looks for an engine's own.
      return set(load(name));
    }
    Object.defineProperty(intl, name, { get, set, configurable: true });
  }
}
