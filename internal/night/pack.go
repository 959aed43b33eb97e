package night

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A pack's limits.
const (
	MaxPackBytes  = 1 << 20
	MaxPackRounds = 100

	// mistakesInMessage is as many as a message can list.
	mistakesInMessage = 6
	// mostMistakes ends the reading of a file that is no pack at all.
	mostMistakes = 200
)

const packExample = "// A comment\n" + answerExample + "\nrandom 5\nplay hunt hard\nmancala 12"

// A keyword starts an entry of a pack.
type keyword struct {
	name   string
	syntax syntax
	// detail entries belong to the question above them.
	detail bool
	read   func(entry) error
}

type keywords []keyword

// A packReader gathers a pack's rounds, and its mistakes by line.
type packReader struct {
	kinds    puzzles.Kinds
	settings Settings
	rounds   Programme
	named    string
	typosOK  bool
	open     *openQuestion
	mistakes map[int]*puzzles.Mistake
}

func (r *packReader) keywords() keywords {
	all := keywords{
		{"title", prose, false, r.title},
		{"question", prose, false, r.question},
		{"answer", phrases, true, r.detail(readAnswers)},
		{"choices", phrases, true, r.detail(readChoices)},
		{"picture", phrases, true, r.detail(readPicture)},
		{"why", prose, true, r.detail(readWhy)},
		{"typos", phrases, true, r.typos},
		{"random", notation, false, r.random},
		{"play", notation, false, r.play},
	}
	for _, kind := range r.kinds {
		k := keyword{kind.Name, notation, false, func(e entry) error { return r.puzzle(kind, e) }}
		if kind.Multiline {
			k.syntax = drawing
		}
		all = append(all, k)
	}
	return all
}

// ReadPack turns a host's file into a programme, whose generated rounds are not
// dealt yet. If any line is wrong, the error is a *PackError.
func ReadPack(text string, kinds puzzles.Kinds, s Settings) (Programme, error) {
	r := &packReader{kinds: kinds, settings: s, mistakes: map[int]*puzzles.Mistake{}}
	if at := strings.IndexRune(text, utf8.RuneError); at >= 0 {
		line := 1 + strings.Count(puzzles.UnixLines(text[:at]), "\n")
		return nil, puzzles.Mistakef("The pack is not saved as UTF-8, so I can't read line %d. "+
			"In your editor choose Save As, and then UTF-8 as the encoding.", line)
	}
	if err := r.read(text); err != nil {
		return nil, err
	}
	if len(r.mistakes) > 0 {
		var all PackError
		for _, line := range slices.Sorted(maps.Keys(r.mistakes)) {
			all.Mistakes = append(all.Mistakes, r.mistakes[line])
		}
		return nil, &all
	}
	if len(r.rounds) == 0 {
		return nil, puzzles.Mistakef("The pack has no questions or puzzles.").Like(packExample)
	}
	r.rounds[0].Title = r.named
	return r.rounds, nil
}

func (r *packReader) read(text string) error {
	known := r.keywords()
	for _, e := range splitPack(text, known) {
		if len(r.mistakes) >= mostMistakes {
			r.note(e.line, puzzles.Mistakef("With so many mistakes, I read no further."))
			return nil
		}
		if e.keyword == nil {
			r.note(e.line, known.stray(e.lines[0]))
			continue
		}
		if !e.keyword.detail {
			r.closeQuestion()
		}
		err := e.keyword.read(e)
		switch m, wrong := errors.AsType[*puzzles.Mistake](err); {
		case wrong && e.keyword.syntax == drawing:
			r.mistakes[e.line] = puzzles.Mistakef("The %s from line %d: %s", e.keyword.name, e.line, m.Problem).Like(m.Example)
		case wrong:
			r.note(e.line, m)
		case err != nil:
			return err
		}
		if len(r.rounds) > MaxPackRounds {
			r.note(e.line, puzzles.Mistakef("A pack holds at most %d rounds.", MaxPackRounds))
			return nil
		}
	}
	r.closeQuestion()
	return nil
}

// note keeps a line's first mistake.
func (r *packReader) note(line int, m *puzzles.Mistake) {
	r.mistakes[line] = cmp.Or(r.mistakes[line], puzzles.Mistakef("Line %d: %s", line, m.Problem).Like(m.Example))
}

// add numbers a round, and puts standings before it if they are due.
func (r *packReader) add(round Round) {
	r.rounds.addStandings(r.rounds.RunningTime())
	round.Number = len(r.rounds) + 1
	r.rounds = append(r.rounds, round)
}

// stray is the mistake of a line that starts with no keyword.
func (ks keywords) stray(line string) *puzzles.Mistake {
	word, _ := cutWord(line)
	var names []string
	for _, k := range ks {
		if len(word) < 2*len(k.name) && puzzles.EditDistance(strings.ToLower(word), k.name) <= len(k.name)/3 {
			return puzzles.Mistakef("%s starts no line of a pack. Did you mean %s?", puzzles.Quote(word), k.name).Like(packExample)
		}
		if !k.detail {
			names = append(names, k.name)
		}
	}
	return puzzles.Mistakef("%s belongs to nothing. Start it with %s, or with // for a comment.", puzzles.Quote(line), words.Or(names...)).Like(packExample)
}

// A PackError has all the mistakes of a pack, in the order of their lines.
type PackError struct{ Mistakes []*puzzles.Mistake }

func (e *PackError) Error() string { return e.Unwrap().Error() }

// Unwrap returns one Mistake that lists as many as fit in a message.
func (e *PackError) Unwrap() error {
	lines, example := []words.Phrase{words.Say("The pack can't be played yet.")}, ""
	for i, m := range e.Mistakes {
		if i == mistakesInMessage {
			lines = append(lines, words.Say("That is %d of its %d mistakes. Give it to /night preview for them all.", i, len(e.Mistakes)))
			break
		}
		lines, example = append(lines, m.Problem), cmp.Or(example, m.Example)
	}
	return &puzzles.Mistake{Problem: words.Join("\n", lines...), Example: example}
}

// Long reports whether Unwrap leaves mistakes out.
func (e *PackError) Long() bool { return len(e.Mistakes) > mistakesInMessage }
