package main

import (
	"regexp"
	"strings"
)

// opcode is a row of the table of BRRP's ops.
type opcode struct {
	Code int
	Name string
	// IDs and Strings name its fields. On the wire, the ids come first.
	IDs, Strings []string
	Effect       string
}

// Constant returns the op's name as TypeScript writes a constant.
func (o opcode) Constant() string {
	return strings.ToUpper(regexp.MustCompile(`(.)([A-Z])`).ReplaceAllString(o.Name, "${1}_$2"))
}

// Accessor returns the function of package brrp that finds a field in an Op.
func (opcode) Accessor(field string) string {
	return map[string]string{
		"nodeId": "opID", "childId": "opID", "parentId": "opParent", "beforeId": "opBefore",
		"nodeType": "opType", "propsJson": "opData", "content": "opData",
	}[field]
}

func opcodes() []opcode {
	node := []string{"nodeId"}
	family := []string{"parentId", "childId"}
	return []opcode{
		{1, "CreateNode", node, []string{"nodeType", "propsJson"}, "Makes an unattached element."},
		{2, "CreateText", node, []string{"content"}, "Makes an unattached bare text."},
		{3, "AppendChild", family, nil, "Moves the child to the end."},
		{4, "InsertBefore", []string{"parentId", "childId", "beforeId"}, nil, "Moves the child ahead of another, or to the end if that is not a child."},
		{5, "RemoveChild", family, nil, "Detaches the child, which stays alive."},
		{6, "UpdateNode", node, []string{"propsJson"}, "Changes props: an absent key stays, `null` clears, and a value replaces the key whole."},
		{7, "UpdateText", node, []string{"content"}, "Replaces a bare text."},
		{8, "DestroyNode", node, nil, "Frees the node and its descendants. An unknown id is ignored."},
		{9, "ClearContainer", nil, nil, "Destroys the root's children."},
		{10, "Commit", nil, nil, "Marks the end of a React commit."},
	}
}
