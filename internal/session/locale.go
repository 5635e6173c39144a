//go:build !js

package session

import (
	"encoding/json"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"
	"golang.org/x/text/number"
)

// localeRequest is a question from prelude/lazy/intl.js, which has no locale data of its own.
type localeRequest struct {
	Locale string
	// Values are rounded already, and written as plain decimals with the digits to show.
	Values                     []string
	Ordinal, Percent, Grouping bool
	IntegerDigits              int
}

// localize answers with a JSON array: the plural category or the localized form of each value.
func localize(kind, text string) (string, error) {
	var req localeRequest
	if err := json.Unmarshal([]byte(text), &req); err != nil {
		return "", err
	}
	tag := language.Make(req.Locale)
	answers := make([]string, len(req.Values))
	for i, value := range req.Values {
		if kind == "plural" {
			answers[i] = req.category(tag, value)
		} else {
			answers[i] = req.format(tag, value)
		}
	}
	reply, err := json.Marshal(answers)
	return string(reply), err
}

func (req localeRequest) category(tag language.Tag, value string) string {
	whole, fraction, _ := strings.Cut(value, ".")
	trimmed := strings.TrimRight(fraction, "0")
	rules := plural.Cardinal
	if req.Ordinal {
		rules = plural.Ordinal
	}
	names := [...]string{
		plural.Other: "other", plural.Zero: "zero", plural.One: "one",
		plural.Two: "two", plural.Few: "few", plural.Many: "many",
	}
	return names[rules.MatchPlural(tag, operand(whole), len(fraction), len(trimmed), operand(fraction), operand(trimmed))]
}

// operand shortens a number to what plural rules ask of it: its last six digits, and whether it has more.
func operand(digits string) int {
	digits = strings.TrimLeft(digits, "0")
	if len(digits) > 6 {
		digits = "1" + digits[len(digits)-6:]
	}
	n, _ := strconv.Atoi(digits) // none is 0
	return n
}

func (req localeRequest) format(tag language.Tag, value string) string {
	_, fraction, _ := strings.Cut(value, ".")
	options := []number.Option{number.Scale(len(fraction)), number.MinIntegerDigits(req.IntegerDigits)}
	if !req.Grouping {
		options = append(options, number.NoSeparator())
	}
	n, _ := strconv.ParseFloat(value, 64)
	if req.Percent {
		return textmessage.NewPrinter(tag).Sprint(number.Percent(n/100, options...))
	}
	return textmessage.NewPrinter(tag).Sprint(number.Decimal(n, options...))
}
