package quiz

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A pack's limits.
const (
	MaxFileBytes  = 10 << 20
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

// A Pack is a host's file, read.
type Pack struct {
	Title string
	Items []Item
}

// A Source is where an item's puzzle comes from.
type Source int

// The sources.
const (
	// Written is a question in the host's own words, and Given a puzzle that the host wrote out.
	Written Source = iota
	Given
	// Random is a question for the bot to choose, and Game a board for it to deal.
	Random
	Game
)

// An Item is one round of a pack.
type Item struct {
	Source Source
	// Line is where it starts.
	Line int
	Own  Question
	// Puzzle names a Given one or a Game, and Question is a Given one's.
	Puzzle   string
	Question puzzles.Question
	// These are a Game's, and any may be unsaid. Description is of a board that the host drew.
	Level             puzzles.Level
	Code, Description string
}

// A packReader gathers a pack's items, and its mistakes by line.
type packReader struct {
	Pack
	kinds puzzles.Kinds
	lang  words.Language
	most  int
	// line is that of the entry being read, and strays counts those with no keyword.
	line, strays int
	typosOK      bool
	open         *openQuestion
	mistakes     map[int]*puzzles.Mistake
}

func (r *packReader) keywords() keywords {
	all := keywords{
		{"title", prose, false, r.title},
		{"question", prose, false, r.question},
		{"answer", phrases, true, r.detail(readAnswers)},
		{"choices", phrases, true, r.detail(readChoices)},
		{"closest", phrases, true, r.detail(readClosest)},
		{"picture", phrases, true, r.detail(readPicture)},
		{"why", prose, true, r.detail(readWhy)},
		{"typos", phrases, true, r.typos},
		{"random", notation, false, r.random},
		{"play", game, false, r.play},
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

// readPack words its puzzles in a language. If any line is wrong, the error is a *PackError.
func readPack(text string, kinds puzzles.Kinds, lang words.Language, most int) (*Pack, error) {
	r := &packReader{kinds: kinds, lang: lang, most: most, mistakes: map[int]*puzzles.Mistake{}}
	if err := r.read(text); err != nil {
		return nil, err
	}
	if len(r.Items) == 0 && r.strays > mistakesInMessage {
		return nil, errFormat
	}
	if len(r.mistakes) > 0 {
		var all PackError
		for _, line := range slices.Sorted(maps.Keys(r.mistakes)) {
			all.Mistakes = append(all.Mistakes, r.mistakes[line])
		}
		return nil, &all
	}
	if len(r.Items) == 0 {
		return nil, puzzles.Mistakef("The pack has no questions or puzzles.").Like(packExample)
	}
	return &r.Pack, nil
}

func (r *packReader) read(text string) error {
	known := r.keywords()
	for _, e := range splitPack(text, known) {
		if len(r.mistakes) >= mostMistakes {
			r.note(e.line, puzzles.Mistakef("With so many mistakes, I read no further."))
			return nil
		}
		if e.keyword == nil {
			r.strays++
			r.note(e.line, known.stray(e.lines[0]))
			continue
		}
		if !e.keyword.detail {
			r.closeQuestion()
		}
		r.line = e.line
		err := e.keyword.read(e)
		switch m, wrong := errors.AsType[*puzzles.Mistake](err); {
		case wrong && (e.keyword.syntax == drawing || e.below() != ""):
			r.mistakes[e.line] = puzzles.Mistakef("The %s from line %d: %s", e.keyword.name, e.line, m.Problem).
				Like(m.Example)
		case wrong:
			r.note(e.line, m)
		case err != nil:
			return err
		}
		if len(r.Items) > r.most {
			r.note(e.line, puzzles.Mistakef("A pack holds at most %d rounds.", r.most))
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

func (r *packReader) add(item Item) {
	item.Line = r.line
	r.Items = append(r.Items, item)
}

// stray is the mistake of a line that starts with no keyword.
func (ks keywords) stray(line string) *puzzles.Mistake {
	word, _ := cutWord(line)
	var names []string
	for _, k := range ks {
		if len(word) < 2*len(k.name) && puzzles.EditDistance(strings.ToLower(word), k.name) <= len(k.name)/3 {
			return puzzles.Mistakef("%s starts no line of a pack. Did you mean %s?", puzzles.Quote(word), k.name).
				Like(packExample)
		}
		if !k.detail {
			names = append(names, k.name)
		}
	}
	return puzzles.Mistakef("%s belongs to nothing. Start it with %s, or with // for a comment.", puzzles.Quote(line),
		words.Or(names...)).Like(packExample)
}

// A PackError has all the mistakes of a pack, in the order of their lines.
type PackError struct{ Mistakes []*puzzles.Mistake }

func (e *PackError) Error() string { return e.Unwrap().Error() }

// Unwrap returns one Mistake that lists as many as fit in a message.
func (e *PackError) Unwrap() error {
	lines, example := []words.Phrase{words.Say("The pack can't be played yet.")}, ""
	for i, m := range e.Mistakes {
		if i == mistakesInMessage {
			lines = append(lines, words.Say("That is %d of its %d mistakes. Give it to /night preview for them all.",
				i, len(e.Mistakes)))
			break
		}
		lines, example = append(lines, m.Problem), cmp.Or(example, m.Example)
	}
	return &puzzles.Mistake{Problem: words.Join("\n", lines...), Example: example}
}

// Long reports whether Unwrap leaves mistakes out.
func (e *PackError) Long() bool { return len(e.Mistakes) > mistakesInMessage }

// longestQuestion leaves a message room for a round's heading and countdown.
const longestQuestion = 1860

// puzzle reads a host's own maze, pile or number of beads.
func (r *packReader) puzzle(kind puzzles.Kind, e entry) error {
	input, lang := strings.Join(e.lines, "\n"), r.lang
	q, err := kind.Ask(input, lang)
	if err != nil && kind.Multiline {
		// Asked again in its place, so that the lines it names are the pack's.
		_, placed := kind.Ask(strings.Repeat("\n", e.line-1)+input, lang)
		err = cmp.Or(placed, err)
	}
	if err == nil && utf8.RuneCountInString(q.Prompt+q.Board) > longestQuestion {
		err = puzzles.Mistakef("It is too large for one message.")
	}
	if m, ok := errors.AsType[*puzzles.Mistake](err); ok && m.Example != "" {
		gap := " "
		if kind.Multiline {
			gap = "\n"
		}
		return m.Like(kind.Name + gap + m.Example)
	}
	if err == nil {
		r.add(Item{Source: Given, Puzzle: kind.Name, Question: q})
	}
	return err
}

// random leaves places for questions, which are chosen when the night begins.
func (r *packReader) random(e entry) error {
	count, err := strconv.Atoi(words.Digits(e.lines[0]))
	if err != nil || count < 1 || count > MaxPackRounds {
		return puzzles.Mistakef("After random, give only a number of rounds from 1 to %d.", MaxPackRounds).
			Like("random 5")
	}
	for range count {
		r.add(Item{Source: Random})
	}
	return nil
}

// play plans a played round, by game and level, by code, or by the board below it.
func (r *packReader) play(e entry) error {
	const example = "play hunt hard"
	given := strings.FieldsFunc(strings.ToLower(e.lines[0]), func(r rune) bool {
		return r == ':' || r == ',' || unicode.IsSpace(r)
	})
	// These are left from copying the line out of its command.
	given = slices.DeleteFunc(given, func(word string) bool {
		return word == "puzzle" || word == "level" || word == "code"
	})
	var (
		level puzzles.Level
		coded string
	)
	if i := slices.IndexFunc(given, func(word string) bool { return puzzles.ParseLevel(word) != 0 }); i >= 0 {
		level, given = puzzles.ParseLevel(given[i]), slices.Delete(given, i, i+1)
	}
	name := strings.Join(given, " ")
	if strings.ContainsAny(name, "-0123456789") && level == 0 {
		code, err := puzzles.ParseCode(name)
		if err == nil {
			level, err = code.Level()
		}
		if err != nil {
			return err
		}
		name, coded = code.Puzzle, code.String()
	}
	games := r.kinds.Games()
	game, found := games.Find(name)
	if !found {
		return puzzles.Mistakef("After play, give a code, or a game and its level. The games are %s.",
			words.And(games.Names()...)).Like(example)
	}
	item := Item{Source: Game, Puzzle: game.Name, Level: level, Code: coded}
	var err error
	switch {
	case e.below() == "":
	case game.Read == nil || coded != "":
		err = puzzles.Mistakef("%s belongs to nothing: this round takes no board of your own.",
			puzzles.Quote(strings.TrimSpace(e.below())))
	default:
		item.Description, err = game.ReadOwn(e.below(), e.line+1)
	}
	r.add(item)
	return err
}
