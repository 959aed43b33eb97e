package puzzles

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
)

// A Question is one round of a night. It is stored as JSON, whole, so a night
// outlives changes to the generator that made it.
type Question struct {
	// Prompt is the question in a sentence or two of markdown.
	Prompt string `json:"prompt"`
	// Board is the puzzle as text for a code block, so that the question can be
	// answered without its picture. A generated one is at most PhoneWidth wide.
	Board  string `json:"board,omitempty"`
	Figure Figure `json:"figure,omitzero"`
	// Picture is the address of a host's picture, which Discord fetches and the bot never does.
	Picture string `json:"picture,omitempty"`
	// Seconds is the time that the question deserves, from 20 to 90.
	Seconds int `json:"seconds"`

	// Options are two to five. A typed question has none.
	Options []Option `json:"options,omitempty"`
	// Brief restates a typed question in at most 100 plain characters, with how
	// to write the answer, because the form covers a phone's screen.
	Brief string `json:"brief,omitempty"`

	// Answer is the id of one of Options, or what Kind.ReadAnswer makes of the right reply.
	Answer string `json:"answer"`
	// Why explains the answer in at most 600 characters of markdown.
	Why    string `json:"why"`
	Reveal Figure `json:"reveal,omitzero"`
}

// An Option is one of a question's buttons.
type Option struct {
	// ID is what is stored and compared. It is the same in every language, and
	// plain enough to be read in an export.
	ID    string `json:"id"`
	Label string `json:"label"`
}

// PlainOptions makes options that need no translation, such as numbers or letters.
func PlainOptions(ids ...string) []Option {
	options := make([]Option, len(ids))
	for i, id := range ids {
		options[i] = Option{ID: id, Label: id}
	}
	return options
}

// UnmarshalJSON also reads an option of database format 3, where its label was
// all there was, and so is the id in the stored answers.
func (o *Option) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		err := json.Unmarshal(data, &o.ID)
		o.Label = o.ID
		return err
	}
	type fields Option
	return json.Unmarshal(data, (*fields)(o))
}

// OptionIDs lists the options' ids in order.
func (q Question) OptionIDs() []string {
	ids := make([]string, len(q.Options))
	for i, o := range q.Options {
		ids[i] = o.ID
	}
	return ids
}

// Label returns the label of the option with an id.
func (q Question) Label(id string) string {
	for _, o := range q.Options {
		if o.ID == id {
			return o.Label
		}
	}
	return id
}

// A Figure describes a picture for the puzzle's renderer to draw when it is
// needed. The zero Figure is no picture.
type Figure struct {
	// Scene is the JSON of a type that the puzzle's package defines.
	Scene json.RawMessage `json:"scene"`
	// Game names the game whose type that is, or is empty for the puzzle's own.
	Game string `json:"game,omitempty"`
	// Alt is at most 1,024 characters. In a question it gives nothing away.
	Alt string `json:"alt"`
	// Animated figures are drawn as GIF, the others as PNG.
	Animated bool `json:"animated,omitempty"`
}

// NewFigure describes a still picture of a scene.
func NewFigure[Scene any](scene Scene, alt string) Figure {
	data, err := json.Marshal(scene)
	if err != nil {
		// Scenes are plain data, so only a wrongly declared type gets here.
		panic(err)
	}
	return Figure{Scene: data, Alt: alt}
}

// OfGame returns the figure as one that a game's renderer draws.
func (f Figure) OfGame(name string) Figure {
	f.Game = name
	return f
}

// AsGIF returns the figure as an animation.
func (f Figure) AsGIF() Figure {
	f.Animated = true
	return f
}

// IsZero reports whether there is no picture.
func (f Figure) IsZero() bool { return len(f.Scene) == 0 }

// Features are the numbers that a player sees in an option without working it out,
// such as how many of a board's cups are full.
type Features []int

// DrawFair draws the options of a question, the right one first.
//
// Right options tend to look different from wrong ones, so a habit such as
// "pick the board with the fewest full cups" would beat guessing. To stop that,
// it draws many candidates, makes a shortlist over which every such habit gains
// as much as it loses, and picks from the shortlist at random.
func DrawFair[Options any](r *rand.Rand, draw func() Options, measure func(Options) []Features) Options {
	const size = 32
	candidates, gains := make([]Options, size), make([][]float64, size)
	for i := range candidates {
		candidates[i] = draw()
		gains[i] = habitGains(measure(candidates[i]))
	}
	shortlist, total := make([]Options, size), make([]float64, len(gains[0]))
	for place := range shortlist {
		// Take the candidate that brings the habits' total gains closest to zero.
		best, least := 0, math.Inf(1)
		for i := range candidates {
			var squares float64
			for habit, gain := range gains[i] {
				squares += (total[habit] + gain) * (total[habit] + gain)
			}
			if squares < least {
				best, least = i, squares
			}
		}
		shortlist[place] = candidates[best]
		for habit, gain := range gains[best] {
			total[habit] += gain
		}
	}
	return shortlist[r.IntN(size)]
}

// habitGains is how much likelier than a guess each habit is to pick the first option.
// Each feature has four: to pick the most or the least, and to rule either out.
func habitGains(options []Features) []float64 {
	gains, values := make([]float64, 0, 4*len(options[0])), make([]int, len(options))
	chance := 1 / float64(len(options))
	for feature := range options[0] {
		for i, option := range options {
			values[i] = option[feature]
		}
		for _, extreme := range [...]int{slices.Max(values), slices.Min(values)} {
			switch tied := Occurrences(values, extreme); {
			case tied == len(values):
				gains = append(gains, 0, 0)
			case values[0] == extreme:
				gains = append(gains, 1/float64(tied)-chance, -chance)
			default:
				gains = append(gains, -chance, 1/float64(len(values)-tied)-chance)
			}
		}
	}
	return gains
}
