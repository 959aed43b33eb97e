// Package markdown writes Discord's markup, and keeps users' text out of it.
package markdown

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"puzzlebot/internal/ids"
)

// joiner is an invisible character that keeps Discord from reading the
// characters on its two sides as one piece of markup.
const joiner = "\u2060"

// Escape makes text show as written: no markdown, mention, link or emoji code.
func Escape(text string) string {
	var b strings.Builder
	lineStart := true
	for i, r := range text {
		switch {
		case strings.ContainsRune("\\*_~`|<[", r),
			lineStart && strings.ContainsRune("#>-", r),
			r == ':' && i+1 < len(text) && text[i+1] != ' ':
			b.WriteByte('\\')
		}
		b.WriteRune(r)
		if r == '@' || r == '.' && endsInDiscord(text[:i]) {
			b.WriteString(joiner)
		}
		lineStart = r == '\n' || lineStart && unicode.IsSpace(r)
	}
	return b.String()
}

// endsInDiscord finds the start of an invite, which Discord links even with no https://.
func endsInDiscord(text string) bool {
	tail := strings.ToLower(text[max(0, len(text)-len("discordapp")):])
	return tail == "discordapp" || strings.HasSuffix(tail, "discord")
}

// Block puts text in a code block that it can't break out of.
func Block(text string) string {
	return "```\n" + strings.ReplaceAll(text, "`", "`"+joiner) + "\n```"
}

// Inline puts one line in inline code that it can't break out of.
func Inline(text string) string {
	return "`" + strings.ReplaceAll(text, "`", "ˋ") + "`"
}

// Clip shortens text to at most n code points, and marks the cut.
func Clip(text string, n int) string {
	if utf8.RuneCountInString(text) <= n {
		return text
	}
	return string([]rune(text)[:n-1]) + "…"
}

// ClipEscaped is Clip for what Escape has made. It leaves no backslash without its character.
func ClipEscaped(text string, n int) string {
	clipped := Clip(text, n)
	kept, wasCut := strings.TrimSuffix(clipped, "…"), clipped != text
	if backslashes := len(kept) - len(strings.TrimRight(kept, `\`)); wasCut && backslashes%2 == 1 {
		return kept[:len(kept)-1] + "…"
	}
	return clipped
}

// Countdown shows a moment as Discord's own running "in 20 seconds".
func Countdown(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }

// LocalTime shows a moment as the day and time in each reader's own zone.
func LocalTime(t time.Time) string { return fmt.Sprintf("<t:%d:F>", t.Unix()) }

// User mentions a user.
func User(id ids.ID) string { return "<@" + id.String() + ">" }

// Role mentions a role.
func Role(id ids.ID) string { return "<@&" + id.String() + ">" }

// Channel links to a channel.
func Channel(id ids.ID) string { return "<#" + id.String() + ">" }

// Clock writes minutes and seconds as 1:05, after any hours.
func Clock(d time.Duration) string {
	seconds := int(d.Round(time.Second).Seconds())
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
