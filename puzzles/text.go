package puzzles

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text decodes a file as editors save it: UTF-8, or whatever its byte-order
// mark says. Bytes that are not text stay, for a reader to point at.
func Text(file []byte) (string, error) {
	var text strings.Builder
	text.Grow(len(file))
	_, err := io.Copy(&text, transform.NewReader(bytes.NewReader(file), unicode.BOMOverride(transform.Nop)))
	return text.String(), err
}

// Title writes a puzzle's or a game's name as a heading does.
func Title(name string) string {
	_, first := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:first]) + name[first:]
}

// UnixLines writes the line breaks of Windows and of old Macs as \n.
func UnixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Letter names an option or a pile by its place: A for 0, B for 1.
func Letter(place int) string { return string(rune('A' + place)) }
