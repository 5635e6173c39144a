package textdiff

import (
	"strings"
	"testing"
)

func TestFindReturnsTheLeastPartBetweenTwoCuts(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("a line\n", 300)
	for _, c := range []struct {
		before, after string
		betweenWords  bool
		was, is       string
	}{
		{long + "one two three\n" + long, long + "one twXo three\n" + long, false, "one two three\n", "one twXo three\n"},
		{long + "one two three\n" + long, long + "one twXo three\n" + long, true, "two ", "twXo "},
		{"a\nb\nc\nd", "a\nbc\nd", false, "b\nc\n", "bc\n"},
		{"a\nb", "a\n", false, "a\nb", "a\n"},
		{"one é two", "one è two", true, "one é two", "one è two"},
		{"", "new", true, "", "new"},
	} {
		w := Find(c.before, c.after, c.betweenWords)
		if was, is := c.before[w.Start:w.OldEnd], c.after[w.Start:w.NewEnd]; was != c.was || is != c.is {
			t.Errorf("got %q and %q, want %q and %q", was, is, c.was, c.is)
		}
	}
}
