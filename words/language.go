package words

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// A Language is named as Discord names it. The zero Language reads as English,
// and in a server's settings means that none is chosen.
type Language string

// The languages that tests ask for by name. Any other needs only its file.
const (
	English Language = "en"
	Thai    Language = "th"
)

//go:embed languages/*.json
var files embed.FS

// Languages lists English, and then each language that has a file.
func Languages() []Language {
	return append([]Language{English}, slices.Sorted(maps.Keys(translations()))...)
}

// Find returns the language for one of Discord's locales, which is English if
// it has no file.
func Find(locale string) Language {
	if _, ok := translations()[Language(locale)]; ok {
		return Language(locale)
	}
	return English
}

// Name is what the language calls itself.
func (l Language) Name() string { return l.Say("English") }

func (l Language) format(key, english string, args []any) string {
	l = cmp.Or(l, English)
	if l == English {
		return englishPrinter.Sprintf(english, args...)
	}
	return printers()[Find(string(l))].Sprintf(message.Key(key, english), args...)
}

// English needs no file, so the terminal commands never read one.
var englishPrinter = message.NewPrinter(language.English, message.Catalog(catalog.NewBuilder()))

var printers = sync.OnceValue(func() map[Language]*message.Printer {
	all := map[Language]*message.Printer{English: englishPrinter}
	for l, sentences := range translations() {
		tag, messages := language.MustParse(string(l)), catalog.NewBuilder()
		for key, t := range sentences {
			if err := messages.Set(tag, key, t.message()); err != nil {
				panic(fmt.Sprintf("the %s of %q: %v", l, key, err))
			}
		}
		all[l] = message.NewPrinter(tag, message.Catalog(messages))
	}
	return all
})

// translations panics on a broken file, which is part of the program and so
// fails its tests.
var translations = sync.OnceValue(func() map[Language]map[string]translation {
	all := map[Language]map[string]translation{}
	entries, _ := files.ReadDir("languages")
	for _, entry := range entries {
		data, _ := files.ReadFile("languages/" + entry.Name())
		var sentences map[string]translation
		if err := json.Unmarshal(data, &sentences); err != nil {
			panic(fmt.Sprintf("%s: %v", entry.Name(), err))
		}
		all[Language(strings.TrimSuffix(entry.Name(), ".json"))] = sentences
	}
	return all
})

// A translation has a text for each of Unicode's plural forms that its language
// needs. In a file, a bare string is the form "other".
type translation map[string]string

func (t *translation) UnmarshalJSON(data []byte) error {
	if data[0] != '"' {
		return json.Unmarshal(data, (*map[string]string)(t))
	}
	var text string
	err := json.Unmarshal(data, &text)
	*t = translation{"other": text}
	return err
}

func (t translation) message() catalog.Message {
	if len(t) == 1 {
		return catalog.String(t["other"])
	}
	var cases []any
	for _, form := range []string{"zero", "one", "two", "few", "many", "other"} {
		if text, ok := t[form]; ok {
			cases = append(cases, form, text)
		}
	}
	return plural.Selectf(1, "%d", cases...)
}

// Number writes n with commas between the thousands.
func Number[N ~int | ~int64](n N) string { return englishPrinter.Sprint(int64(n)) }

// Ordinal is a placing, such as "2nd".
func Ordinal(n int) Phrase {
	if n/10%10 != 1 {
		switch n % 10 {
		case 1:
			return Say("%dst", n)
		case 2:
			return Say("%dnd", n)
		case 3:
			return Say("%drd", n)
		}
	}
	return Say("%dth", n)
}

// Digits turns the digits of every script into 0 to 9.
func Digits(text string) string {
	return strings.Map(func(r rune) rune {
		if r <= unicode.MaxASCII || !unicode.IsDigit(r) {
			return r
		}
		// Unicode keeps each script's digits in a run of ten, from its zero.
		zero := r
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, text)
}

// Weekday names a day of the week.
func Weekday(d time.Weekday) Phrase {
	return [...]Phrase{
		Say("Sunday"), Say("Monday"), Say("Tuesday"), Say("Wednesday"), Say("Thursday"), Say("Friday"), Say("Saturday"),
	}[d]
}

// Month names a month.
func Month(m time.Month) Phrase {
	return [...]Phrase{
		Say("January"), Say("February"), Say("March"), Say("April"), Say("May"), Say("June"),
		Say("July"), Say("August"), Say("September"), Say("October"), Say("November"), Say("December"),
	}[m-time.January]
}

// Date is a day such as "Monday 4 January", in the moment's own zone.
func Date(t time.Time) Phrase {
	return Say("%s %d %s", Weekday(t.Weekday()), t.Day(), Month(t.Month()))
}
