// Logs one line for each question. answers.txt holds Chromium's lines.
import dayjs from "dayjs";
import timezone from "dayjs/plugin/timezone";
import utc from "dayjs/plugin/utc";
import { createApp, Text } from "koromo";
import { DateTime, Duration } from "luxon";
import { FormattedMessage, IntlProvider, useIntl } from "react-intl";

const winter = new Date(Date.UTC(2030, 0, 31, 17, 5));
const summer = new Date(Date.UTC(2030, 6, 4, 2, 30, 9));
const UTC = { timeZone: "UTC" };

for (const locale of ["en-US", "de", "ja", "pl", "ar"]) {
  const number = (value: number | bigint, options?: Intl.NumberFormatOptions) => value.toLocaleString(locale, options);
  const answers = {
    number: [number(-1234567.891), number(1234), number(12345678901234567890n), number(0.256, { style: "percent" })],
    money: [number(500, { style: "currency", currency: "JPY" }), number(9.5, { style: "currency", currency: "EUR" })],
    compact: [number(15500, { notation: "compact" }), number(2e6, { notation: "compact", compactDisplay: "long" })],
    unit: [number(5, { style: "unit", unit: "kilometer-per-hour", unitDisplay: "long" })],
    plural: [0, 1, 2, 5, 1.5].map((n) => new Intl.PluralRules(locale).select(n)),
    date: [winter.toLocaleDateString(locale, UTC), winter.toLocaleDateString(locale, { ...UTC, dateStyle: "full" })],
    weekday: [new Intl.DateTimeFormat(locale, { ...UTC, weekday: "long" }).format(winter)],
    month: [summer.toLocaleDateString(locale, { ...UTC, month: "long", day: "numeric" })],
    time: [winter.toLocaleTimeString(locale, { timeZone: "Asia/Tokyo" })],
    both: [summer.toLocaleString(locale, { timeZone: "America/New_York" })],
    styles: [summer.toLocaleString(locale, { ...UTC, dateStyle: "medium", timeStyle: "short" })],
    relative: [-3, 1].map((days) => new Intl.RelativeTimeFormat(locale, { numeric: "auto" }).format(days, "day")),
    list: [new Intl.ListFormat(locale).format(["A", "B", "C"])],
    name: [new Intl.DisplayNames(locale, { type: "language" }).of("fr")],
  };
  for (const [question, texts] of Object.entries(answers)) console.log(locale, question, texts.join(" | "));
}

const hours = new Intl.DateTimeFormat("de", {
  ...UTC,
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
console.log("range", hours.format(winter), hours.formatRange(winter, winter.getTime() + 36e5));
console.log("regions", (15500).toLocaleString("zh-TW", { notation: "compact" }), (1234.5).toLocaleString("pt"));
console.log("old zone", winter.toLocaleTimeString("en-GB", { timeZone: "asia/calcutta" }));
console.log("locale", new Intl.Locale("zh-TW").maximize().toString(), (1.5).toLocaleString(new Intl.Locale("de-DE")));
console.log("graphemes", [...new Intl.Segmenter().segment("a👩‍👩‍👧é")].length);
// @ts-expect-error: ES2023 has no DurationFormat.
console.log("duration", new Intl.DurationFormat("de", { style: "long" }).format({ hours: 1, minutes: 5 }));
console.log("case", "iIıİ".toLocaleUpperCase("tr"), "iIıİ".toLocaleLowerCase("tr"), [1.5, 2.5].toLocaleString("de"));

const raid = DateTime.fromJSDate(summer, { zone: "Europe/Berlin", locale: "de" });
console.log("luxon", raid.toISO(), raid.toFormat("cccc, d. LLLL ZZZZ"), raid.toLocaleString(DateTime.DATETIME_MED));
console.log(
  "luxon",
  raid.plus({ months: 6 }).setZone("Australia/Sydney").toISO(),
  raid.minus({ days: 2 }).toRelative({ base: raid }),
);
console.log("luxon", Duration.fromObject({ hours: 2, minutes: 1 }, { locale: "pl" }).toHuman());

dayjs.extend(utc);
dayjs.extend(timezone);
console.log("dayjs", dayjs(winter).tz("Asia/Tokyo").format(), dayjs(summer).tz("America/New_York").format());
console.log("dayjs", dayjs.tz("2030-03-31 03:30", "Europe/Warsaw").toISOString());

const messages = {
  loot: "{n, plural, one {# moneta} few {# monety} other {# monet}}, {cost, number, ::currency/PLN}, {at, date, long}",
};

function Loot() {
  const intl = useIntl();
  console.log(
    "react-intl",
    intl.formatRelativeTime(-5, "minute"),
    intl.formatList(["a", "b"]),
    intl.formatTime(winter),
  );
  return (
    <Text>
      <FormattedMessage id="loot" values={{ n: 22, cost: 12345.5, at: winter }} />
    </Text>
  );
}

export default createApp(
  <IntlProvider locale="pl" messages={messages} timeZone="Asia/Tokyo">
    <Loot />
  </IntlProvider>,
);
