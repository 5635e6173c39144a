package svg

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// maxMatches bounds the work of matching a file's rules to its elements, and of reading what they then give them.
// A step is one comparison or declaration, or stepBytes of the text of either.
const maxMatches, stepBytes = 5_000_000, 16

// rule is one selector of a <style> element, and its declarations.
type rule struct {
	// path holds compound selectors, each for a descendant of the one before. Each is a list such as "rect", ".a", "#b".
	path         [][]string
	declarations map[string]string
	specificity  int
	order        int
	// selectorBytes is the length of the selector's text.
	selectorBytes int
}

// rules holds each rule under the last part of its selector.
type rules struct {
	byPart  map[string][]*rule
	count   int
	matches int
}

// splitCompound cuts a selector such as "rect.a#b" into its parts. It returns none if there is more in it than those.
func splitCompound(compound string) (parts []string) {
	const nameBytes = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
	for compound != "" {
		rest, isUniversal := strings.CutPrefix(compound, "*")
		if !isUniversal {
			name := compound
			if name[0] == '.' || name[0] == '#' {
				name = name[1:]
			}
			rest = strings.TrimLeft(name, nameBytes)
			if len(rest) == len(name) {
				return nil
			}
		}
		parts = append(parts, compound[:len(compound)-len(rest)])
		compound = rest
	}
	return parts
}

func joinTokens(tokens []css.Token) string {
	var text strings.Builder
	for _, token := range tokens {
		text.Write(token.Data)
	}
	return strings.TrimSpace(strings.TrimSuffix(text.String(), "!important"))
}

// parseRules reads the rules whose selectors are types, classes and ids, and lists the others.
func parseRules(text string) (all *rules, ignored []string) {
	all = &rules{byPart: map[string][]*rule{}}
	parser := css.NewParser(parse.NewInputString(text), false)
	var declarations map[string]string
	atRules := 0
	for {
		switch grammar, _, data := parser.Next(); {
		case grammar == css.ErrorGrammar && !parser.HasParseError():
			return all, ignored
		case grammar == css.BeginAtRuleGrammar:
			atRules++
			ignored = append(ignored, string(data))
		case grammar == css.EndAtRuleGrammar:
			atRules--
		case atRules > 0:
		case grammar == css.AtRuleGrammar:
			ignored = append(ignored, string(data))
		case grammar == css.BeginRulesetGrammar:
			declarations = map[string]string{}
			for selector := range strings.SplitSeq(joinTokens(parser.Values()), ",") {
				if !all.add(selector, declarations) {
					ignored = append(ignored, selector)
				}
			}
		case grammar == css.DeclarationGrammar && declarations != nil:
			declarations[string(data)] = joinTokens(parser.Values())
		}
	}
}

func (all *rules) add(selector string, declarations map[string]string) (understood bool) {
	r := &rule{declarations: declarations, order: all.count, selectorBytes: len(selector)}
	for compound := range strings.FieldsSeq(selector) {
		parts := splitCompound(compound)
		if parts == nil {
			return false
		}
		for _, part := range parts {
			r.specificity += map[byte]int{'#': 1 << 20, '.': 1 << 10, '*': -1}[part[0]] + 1
		}
		r.path = append(r.path, parts)
	}
	if len(r.path) == 0 {
		return false
	}
	subject := r.path[len(r.path)-1]
	last := subject[len(subject)-1]
	all.byPart[last] = append(all.byPart[last], r)
	all.count++
	return true
}

// partsOf lists the parts of selectors that match an element, in order.
func partsOf(e *Element) []string {
	parts := []string{"*", e.Tag, "#" + e.attributes["id"]}
	for class := range strings.FieldsSeq(e.attributes["class"]) {
		parts = append(parts, "."+class)
	}
	slices.Sort(parts)
	return slices.Compact(parts)
}

// selects takes the parts of each element from the root down to the one in question.
func (r *rule) selects(lineage [][]string) bool {
	path := r.path
	for i, parts := range slices.Backward(lineage) {
		lacks := func(part string) bool {
			_, has := slices.BinarySearch(parts, part)
			return !has
		}
		if !slices.ContainsFunc(path[len(path)-1], lacks) {
			path = path[:len(path)-1]
		} else if i == len(lineage)-1 {
			return false
		}
		if len(path) == 0 {
			return true
		}
	}
	return false
}

// steps returns the most work that the rule can be for an element at a depth.
func (r *rule) steps(depth int) int {
	steps := depth * (1 + r.selectorBytes/stepBytes)
	for name, value := range r.declarations {
		steps += 1 + (len(name)+len(value))/stepBytes
	}
	return steps
}

// apply lays the rules, and then the style attribute, over the attributes of an element and of all below it.
func (all *rules) apply(e *Element, lineage [][]string) error {
	parts := partsOf(e)
	lineage = append(lineage, parts)
	var matching []*rule
	for _, part := range parts {
		for _, r := range all.byPart[part] {
			all.matches += r.steps(len(lineage))
			if all.matches > maxMatches {
				return fmt.Errorf("matching its style rules to its elements takes more than the limit of %d steps", maxMatches)
			}
			if r.selects(lineage) {
				matching = append(matching, r)
			}
		}
	}
	slices.SortFunc(matching, func(a, b *rule) int { return cmp.Or(a.specificity-b.specificity, a.order-b.order) })
	for _, r := range matching {
		maps.Copy(e.attributes, r.declarations)
	}
	if e.Has("style") {
		readDeclarations(e.attributes["style"], e.attributes)
	}
	e.SetAttributes(e.attributes)
	e.readStyle()
	for _, child := range e.Children {
		if err := all.apply(child, lineage); err != nil {
			return err
		}
	}
	return nil
}

func readDeclarations(text string, into map[string]string) {
	parser := css.NewParser(parse.NewInputString(text), true)
	for {
		grammar, _, name := parser.Next()
		if grammar == css.ErrorGrammar && !parser.HasParseError() {
			return
		}
		if grammar == css.DeclarationGrammar {
			into[string(name)] = joinTokens(parser.Values())
		}
	}
}
