package markdown_test

import (
	"strings"
	"testing"

	"puzzlebot/internal/markdown"
)

func TestUsersTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"Plain, é: 1-2 #3":   "Plain, é: 1-2 #3",
		"**x** _y_ ~~z~~":    `\*\*x\*\* \_y\_ \~\~z\~\~`,
		"||a|| `b` \\":       "\\|\\|a\\|\\| \\`b\\` \\\\",
		"@everyone <@1>":     "@\u2060everyone \\<@\u20601>",
		"[a](https://b.org)": `\[a](https\://b.org)`,
		"Discord.gg/x":       "Discord.\u2060gg/x",
		"# a\n > b\n-# c":    "\\# a\n \\> b\n\\-# c",
	} {
		if got := markdown.Escape(text); got != want {
			t.Errorf("Escape(%q) = %q, want %q", text, got, want)
		}
	}
	if got := markdown.Block("a```b````"); strings.Count(got, "``") != 2 {
		t.Errorf("the block can be left: %q", got)
	}
	if got := markdown.Inline("a`b"); strings.Count(got, "`") != 2 {
		t.Errorf("the inline code can be left: %q", got)
	}
}
