package quiz

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"puzzlebot/words"
)

// This file is part of the stored format. Nights up to format 12 did not store
// their verdicts, so their tables stand only by the rule that they were played under.

// TakesLeniently is that rule.
func TakesLeniently(rights []string, typed string) bool {
	return slices.ContainsFunc(rights, func(right string) bool { return spell(right).takes(spell(typed)) })
}

// forgivenFrom is how many letters an answer needs for one of them to be forgiven.
const oldForgivenFrom = 6

var (
	// answerPart is a number with its sign and separators, or a word. Punctuation is neither.
	answerPart   = regexp.MustCompile(`(?:(?:^|\s)-?\.?)?\d+(?:[.,/]\d+)*|[\pL\pM\pS]+`)
	oldThousands = regexp.MustCompile(`^-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	// spelledNumber is a word that one letter can turn into another number, as in Henry VIII or a billion.
	spelledNumber = regexp.MustCompile(`^(?:[ivx]+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|` +
		`(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|` +
		`hundred|thousand|(?:m|b|tr)illion)$`)
	// plainLetters has the letters whose accent Unicode does not set apart, and
	// puts together the Thai vowel that it does.
	plainLetters = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "−", "-", "⁄",
		"/", "\u0e4d\u0e32", "\u0e33")
)

// A spelling is a typed answer without what does not matter in it.
type oldSpelling struct {
	// whole has the words run together, and bare also lacks a leading article.
	whole, bare string
	numbers     []string
}

func spell(text string) oldSpelling {
	plain := strings.Map(func(r rune) rune {
		// Only these marks are accents. Those of Thai and other scripts are letters.
		if 0x300 <= r && r <= 0x36f || unicode.In(r, unicode.Variation_Selector, unicode.Cf) ||
			strings.ContainsRune("`´^ʼ", r) {
			return -1
		}
		return r
	}, norm.NFKD.String(cases.Fold().String(strings.ReplaceAll(words.Digits(text), "´", "'"))))
	plain = norm.NFC.String(plainLetters.Replace(strings.ToLower(plain)))

	var s oldSpelling
	parts := answerPart.FindAllString(plain, -1)
	if len(parts) == 0 {
		parts = strings.Fields(plain)
	}
	for i, part := range parts {
		if strings.ContainsFunc(part, unicode.IsDigit) {
			// The space keeps "1 2" from being twelve.
			parts[i] = spellNumber(strings.TrimSpace(part)) + " "
			s.numbers = append(s.numbers, parts[i])
		} else if spelledNumber.MatchString(part) {
			s.numbers = append(s.numbers, part)
		}
	}
	s.whole = strings.Join(parts, "")
	s.bare = s.whole
	if len(parts) > 1 && slices.Contains([]string{"a", "an", "the"}, parts[0]) {
		s.bare = strings.Join(parts[1:], "")
	}
	return s
}

// spellNumber drops the commas between thousands, and makes any other a decimal point.
func spellNumber(number string) string {
	if oldThousands.MatchString(number) {
		return strings.ReplaceAll(number, ",", "")
	}
	if digits := strings.TrimPrefix(number, "-"); strings.HasPrefix(digits, ".") {
		number = strings.Replace(number, ".", "0.", 1)
	}
	return strings.ReplaceAll(number, ",", ".")
}

// takes reports whether a typed answer counts as this right one.
func (right oldSpelling) takes(typed oldSpelling) bool {
	if right.bare == typed.bare || right.bare == typed.whole || right.whole == typed.bare {
		return true
	}
	letters := 0
	for _, r := range right.bare {
		if unicode.In(r, unicode.Letter, unicode.Mark) {
			letters++
		}
	}
	return letters >= oldForgivenFrom && slices.Equal(right.numbers, typed.numbers) &&
		oneLetterApart([]rune(right.bare), []rune(typed.bare))
}

// oneLetterApart allows one wrong, missing or extra letter. Two that are swapped are two wrong ones.
func oneLetterApart(a, b []rune) bool {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return len(a) <= 1 && len(b) <= 1
}
