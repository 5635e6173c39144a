package style

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// maxNesting limits the depth of brackets in a value.
const maxNesting = 32

type termKind uint8

const (
	termWord termKind = iota
	termNumber
	termHash
	termString
	termURL
	termFunction
	termSymbol
)

// term is one CSS component value.
type term struct {
	kind termKind
	// name is in lower case: a word, a function's name, a number's unit or a symbol.
	name string
	// text is as typed: a word, or what is inside a hash, a string or a url().
	text   string
	number float64
	args   terms
}

type terms []term

func (t term) is(word string) bool       { return t.kind == termWord && t.name == word }
func (t term) calls(name string) bool    { return t.kind == termFunction && t.name == name }
func (t term) isSymbol(name string) bool { return t.kind == termSymbol && t.name == name }
func (t term) isBareNumber() bool        { return t.kind == termNumber && t.name == "" }

// are reports whether the terms are exactly that one word.
func (ts terms) are(word string) bool { return len(ts) == 1 && ts[0].is(word) }

// split cuts at each occurrence of a symbol. It always gives at least one part.
func (ts terms) split(symbol string) []terms {
	var parts []terms
	start := 0
	for i, t := range ts {
		if t.isSymbol(symbol) {
			parts, start = append(parts, ts[start:i]), i+1
		}
	}
	return append(parts, ts[start:])
}

// arguments returns a function's arguments, whether commas or spaces part them.
func (t term) arguments() terms {
	var args terms
	for _, part := range t.args.split(",") {
		args = append(args, part...)
	}
	return args
}

// any reports whether a term at any depth satisfies match.
func (ts terms) any(match func(term) bool) bool {
	for _, t := range ts {
		if match(t) || t.args.any(match) {
			return true
		}
	}
	return false
}

func lex(value string) (terms, error) {
	if strings.ContainsRune(value, 0) {
		return nil, errors.New("holds a NUL character")
	}
	return lexGroup(css.NewLexer(parse.NewInputString(value)), 0)
}

// lexGroup reads up to the bracket that closes the group, or at depth 0 to the end.
func lexGroup(lexer *css.Lexer, depth int) (terms, error) {
	if depth > maxNesting {
		return nil, fmt.Errorf("brackets nest deeper than the limit of %d", maxNesting)
	}
	var ts terms
	for {
		kind, data := lexer.Next()
		switch kind {
		case css.WhitespaceToken, css.CommentToken:
		case css.ErrorToken, css.RightParenthesisToken:
			if (kind == css.ErrorToken) != (depth == 0) {
				return nil, errors.New("brackets do not match")
			}
			return ts, nil
		case css.FunctionToken, css.LeftParenthesisToken:
			args, err := lexGroup(lexer, depth+1)
			if err != nil {
				return nil, err
			}
			ts = append(ts, term{kind: termFunction, name: strings.ToLower(string(data[:len(data)-1])), args: args})
		default:
			t, err := leafTerm(kind, data)
			if err != nil {
				return nil, err
			}
			ts = append(ts, t)
		}
	}
}

func leafTerm(kind css.TokenType, data []byte) (term, error) {
	token := string(data)
	switch kind {
	case css.IdentToken:
		return term{kind: termWord, name: strings.ToLower(token), text: token}, nil
	case css.NumberToken, css.PercentageToken, css.DimensionToken:
		digits := parse.Number(data)
		return numberTerm(token[:digits], strings.ToLower(token[digits:]))
	case css.HashToken:
		return term{kind: termHash, text: token[1:]}, nil
	case css.StringToken:
		return term{kind: termString, text: strings.Trim(token, `"'`)}, nil
	case css.URLToken:
		_, path, _ := strings.Cut(strings.TrimSuffix(token, ")"), "(")
		return term{kind: termURL, text: strings.Trim(strings.TrimSpace(path), `"'`)}, nil
	case css.BadURLToken:
		return term{}, errors.New("a path with spaces or brackets needs quotes inside url()")
	case css.CommaToken, css.DelimToken:
		return term{kind: termSymbol, name: token}, nil
	}
	return term{}, fmt.Errorf("unexpected %q", shorten(token))
}

func numberTerm(digits, unit string) (term, error) {
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil {
		return term{}, errTooLarge
	}
	return term{kind: termNumber, name: unit, number: n}, nil
}
