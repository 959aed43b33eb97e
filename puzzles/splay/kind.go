package splay

import (
	"slices"
	"strings"
	"unicode/utf16"

	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Kind is the splay puzzle.
func Kind() puzzles.Kind {
	return puzzles.Kind{
		Name:    "splay",
		Summary: words.Say("count the icons that a pile of cards shows"),
		Lesson:  lesson,
		Solve:   solve,
		Posers: []puzzles.Poser{
			{Name: "count", Counting: true, Pose: poseCount},
			{Name: "top", Pose: poseTop},
			{Name: "direction", Pose: poseDirection},
		},
		Ask:        ask,
		ReadAnswer: readAnswer,
		Games: puzzles.Games{
			{
				Name: "splay", Summary: words.Say("arrange the cards to show the right icons"),
				Lesson: gameLesson, Deal: deal, Open: open, Film: film,
			},
		},
	}
}

func lesson(lang words.Language) puzzles.Lesson {
	names := deck().byKey
	pile := Pile{Cards: []Card{names["archery"], names["currency"]}}
	return puzzles.Lesson{
		Text: lang.Say("To **splay** a pile is to slide its cards apart. A card has four slots: top left, " +
			"then the bottom row. The top card shows all four, and the others show:\n" +
			"- **left**: the last slot\n" +
			"- **right**: the first two\n" +
			"- **up**: the last three\n" +
			"The hexagon (🔹 in text) never counts."),
		Figure: pile.compared(lang, gameDirections()),
	}
}

// solve answers each line of the input by itself.
func solve(input string, lang words.Language) (puzzles.Solution, error) {
	var answer strings.Builder
	number := 0
	for line := range strings.Lines(puzzles.UnixLines(input)) {
		number++
		if strings.Trim(line, " \t\r\n`\u00a0\ufeff") == "" {
			continue
		}
		board, err := Read(line, 0)
		if err != nil {
			if strings.TrimSpace(input) != strings.TrimSpace(line) {
				err = puzzles.OnLine(number, err)
			}
			return puzzles.Solution{}, err
		}
		for _, row := range board.Answer(lang) {
			if row.Label != "" {
				answer.WriteString(puzzles.Pad(row.Label, len("aslant ")))
			}
			answer.WriteString(row.Counts.String() + "\n")
		}
	}
	if answer.Len() == 0 {
		return puzzles.Solution{}, noCard()
	}
	return puzzles.Solution{Pages: slices.Values([]string{strings.TrimSuffix(answer.String(), "\n")})}, nil
}

// mostToAsk is the largest pile whose list leaves room in a round's message.
const mostToAsk = 30

const iconOrder = "🏰 👑 🍃 💡 🏭 🕒"

func ask(input string, lang words.Language) (puzzles.Question, error) {
	board, err := Read(input, 0)
	switch {
	case err != nil:
		return puzzles.Question{}, err
	case len(board) > 1:
		return puzzles.Question{}, puzzles.Mistakef("A question takes one pile, and this is %d.", len(board)).
			Like(Example)
	case board.Undirected():
		return puzzles.Question{}, puzzles.Mistakef("A question needs a direction: none, left, right, up or aslant.").
			Like(Example)
	case len(board[0].Cards) > mostToAsk:
		return puzzles.Question{}, puzzles.Mistakef("A question can show %d cards, and this pile has %d.", mostToAsk,
			len(board[0].Cards)).Like(Example)
	}
	pile := board[0]
	return puzzles.Question{
		Prompt: pile.intro(lang) +
			lang.Say("How many of each icon can you see? Type six numbers, in the order %s.", iconOrder),
		Board:   pile.cardList(lang),
		Figure:  pile.sideBySide(lang),
		Seconds: min(90, 35+5*len(pile.Cards)),
		Brief:   brief(pile, lang),
		Answer:  pile.Counts().String(),
		Why:     lang.Say("The pile shows %s.", pile.Counts().named()),
		Reveal:  pile.figure(lang),
	}, nil
}

// brief repeats the cards if they fit, even on a client that counts an emoji as two.
func brief(pile Pile, lang words.Language) string {
	question := lang.Say("Six counts, %s, %s", iconOrder, pile.Direction.Splayed())
	faces := make([]string, len(pile.Cards))
	for i, card := range pile.Cards {
		faces[i] = emoji(card.Slots[:])
	}
	whole := question + ": " + strings.Join(faces, " ")
	if len(utf16.Encode([]rune(whole))) > 100 {
		return question
	}
	return whole
}

// A Scene is what a splay figure shows: piles as they lie, with their counts.
type Scene struct {
	Piles []Pile `json:"piles"`
	// Apart lays the cards side by side and counts nothing, as a question needs.
	Apart bool `json:"apart,omitempty"`
	// Total says that the piles are one player's, to be numbered and added up.
	Total bool `json:"total,omitempty"`
	// Focus, if there is one, fades all other icons.
	Focus []Icon `json:"focus,omitempty"`
	// Game, if there is one, shows the piles as a game's board.
	Game *GameScene `json:"game,omitempty"`
}

// mostToCompare is the largest pile that is still legible when drawn five ways.
const mostToCompare = 10

// Figure pictures the board's Answer.
func (b Board) Figure(lang words.Language) puzzles.Figure {
	switch {
	case !b.Undirected() && len(b) > 1:
		return puzzles.NewFigure(Scene{Piles: b, Total: true},
			lang.Say("%d piles on a table, showing %s.", len(b), b.Counts().named()))
	case !b.Undirected():
		return b[0].figure(lang)
	case len(b) > 1 || len(b[0].Cards) > mostToCompare:
		return puzzles.NewFigure(Scene{Piles: b, Apart: true, Total: len(b) > 1},
			lang.Say("The cards side by side, the top one first."))
	}
	return b[0].compared(lang, Directions())
}

func (p Pile) figure(lang words.Language, focus ...Icon) puzzles.Figure {
	alt := words.Count(len(p.Cards), "A pile of %d card, %s, showing %s.", "A pile of %d cards, %s, showing %s.",
		p.Direction.Splayed(), p.Counts().named())
	return puzzles.NewFigure(Scene{Piles: []Pile{p}, Focus: focus}, alt.In(lang))
}

// compared pictures the pile in several directions.
func (p Pile) compared(lang words.Language, directions []Direction, focus ...Icon) puzzles.Figure {
	scene, alt := Scene{Focus: focus}, []string{lang.Say("The same pile in each direction.")}
	for _, d := range directions {
		scene.Piles = append(scene.Piles, p.splayed(d))
		alt = append(alt, lang.Say("When %s it shows %s.", d.Splayed(), p.splayed(d).Counts().named()))
	}
	return puzzles.NewFigure(scene, strings.Join(alt, " "))
}

// sideBySide pictures the cards without giving away what they show.
func (p Pile) sideBySide(lang words.Language) puzzles.Figure {
	return puzzles.NewFigure(Scene{Piles: []Pile{p}, Apart: true},
		lang.Say("The pile's cards side by side, numbered from the top one, as listed in the message."))
}
