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

// A spelling is an answer without what does not matter in it.
type spelling struct {
	// written has numbers in words as words, since "someone" is "some one", and read has them as numbers.
	written, read []part
}

// A part is a word, a number, or a sign that carries meaning.
type part struct {
	kind partKind
	text string
}

type partKind int

const (
	word partKind = iota
	number
	sign
)

func (s spelling) same(other spelling) bool {
	return join(s.written) == join(other.written) || join(s.read) == join(other.read)
}

// join runs the words together, and keeps the numbers apart: "1 2" is not twelve.
func join(parts []part) string {
	var b strings.Builder
	for _, p := range parts {
		b.WriteString(p.text)
		if p.kind == number {
			b.WriteByte(' ')
		}
	}
	return b.String()
}

func letters(parts []part) string { return strings.ReplaceAll(join(parts), " ", "") }

// The A of a key or of a blood group is no article.
var startsWithLetterA = regexp.MustCompile(`^a (?:major|minor|sharp|flat|positive|negative|plus|minus)$`)

// spellings gives an answer as it is, and then without its leading article if it has one.
func spellings(text string) []spelling {
	parts := split(plain(text))
	all := []spelling{{parts, readNumbers(parts)}}
	hasArticle := len(parts) > 1 && slices.Contains([]string{"a", "an", "the"}, parts[0].text)
	if hasArticle && parts[1].kind != sign && !startsWithLetterA.MatchString(parts[0].text+" "+parts[1].text) {
		all = append(all, spelling{parts[1:], readNumbers(parts[1:])})
	}
	return all
}

var (
	// These two would else melt into the number before them.
	power    = regexp.MustCompile(`[⁰¹²³⁴-⁹⁻]+`)
	fraction = regexp.MustCompile(`[¼-¾⅐-⅞]`)
	// The letters whose accent Unicode does not set apart, and signs that keyboards have under another name.
	lookAlikes = strings.NewReplacer(
		"ø", "o", "ł", "l", "đ", "d", "ð", "d", "ı", "i", "æ", "ae", "œ", "oe", "ё", "е",
		"♯", "#", "♭", "b", "⁄", "/", "&", " and ",
		"−", "-", "–", "-", "—", "-", "‐", "-", "‒", "-", "―", "-",
		"เเ", "แ", "ๅ", "า", "ฯ", ".",
	)
	// A Thai tone mark looks the same before and after the vowel that it sits on, and when typed twice.
	thaiEarlyTone = regexp.MustCompile(`([\x{0e48}-\x{0e4b}])([\x{0e31}\x{0e34}-\x{0e37}])`)
	thaiLateTone  = regexp.MustCompile(`\x{0e4d}(\x{0e32}?)([\x{0e48}-\x{0e4b}])`)
)

// plain writes each character in one of the ways in which it can be typed.
func plain(text string) string {
	text = strings.NewReplacer("´", "'", "`", "'", "ʼ", "'", "º", "°").Replace(text)
	text = power.ReplaceAllString(text, "^$0")
	text = fraction.ReplaceAllString(text, " $0")
	text = cases.Fold().String(norm.NFKD.String(words.Digits(text)))

	var b strings.Builder
	var base, last rune
	for _, r := range text {
		isMark := unicode.Is(unicode.Mn, r)
		if !isMark {
			base = r
		}
		// In other scripts, and on a sign, such a mark makes another letter: й, が, ≠.
		isAccent := isMark && unicode.In(base, unicode.Latin, unicode.Greek, unicode.Arabic, unicode.Hebrew)
		isSkinTone := '\U0001f3fb' <= r && r <= '\U0001f3ff'
		switch {
		case isAccent, isSkinTone, isMark && r == last, unicode.In(r, unicode.Variation_Selector, unicode.Cf):
		case 'ァ' <= r && r <= 'ヶ':
			b.WriteRune(r - 'ァ' + 'ぁ')
		default:
			b.WriteRune(r)
		}
		last = r
	}
	text = thaiEarlyTone.ReplaceAllString(b.String(), "$2$1")
	text = thaiLateTone.ReplaceAllString(text, "$2\u0e4d$1")
	return lookAlikes.Replace(norm.NFC.String(text))
}

var (
	// A piece is digits with what stands among them, a word, a dash with its spaces, or any other character.
	piece = regexp.MustCompile(`[1-9]\d{0,2}(?: \d{3})+\b(?:[.,]\d+)?|(?:\B\.)?\d+(?:[.,:]\d+)*|[\pL\pM]+|\s*-+\s*|\S`)
	// punctuation is a sentence's. All else is a sign, as in C#, 5% and AC/DC.
	punctuation = regexp.MustCompile(`^[.,;:!?¡¿'"、。・·\p{Pi}\p{Pf}„‚「」『』،؟।]$`)
)

func split(text string) (parts []part) {
	pieces := piece.FindAllString(text, -1)
	meant := slices.DeleteFunc(slices.Clone(pieces), punctuation.MatchString)
	if len(meant) > 0 {
		pieces = meant
	}
	for i, p := range pieces {
		switch kindOf(p) {
		case word:
			parts = append(parts, part{word, p})
		case number:
			parts = append(parts, part{number, readDigits(p)})
		case sign:
			if !isHyphen(pieces, i) {
				parts = append(parts, part{sign, strings.TrimSpace(p)})
			}
		}
	}
	return parts
}

func kindOf(piece string) partKind {
	switch {
	case strings.ContainsAny(piece, "0123456789"):
		return number
	case strings.ContainsFunc(piece, unicode.IsLetter):
		return word
	}
	return sign
}

// isHyphen tells a dash between words from a minus, as in "O- blood", "x=-3" and "5-3".
func isHyphen(pieces []string, i int) bool {
	dash := pieces[i]
	if !strings.Contains(dash, "-") || i == 0 || i == len(pieces)-1 {
		return false
	}
	before, after := kindOf(pieces[i-1]), kindOf(pieces[i+1])
	isCentred := strings.HasPrefix(dash, "-") == strings.HasSuffix(dash, "-")
	joinsWord := before == word && after != sign || before != sign && after == word
	return isCentred && joinsWord
}
