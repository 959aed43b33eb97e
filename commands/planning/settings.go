// Package planning is what hosts type and read about a night to come:
// its options, its pack and its place in the calendar.
package planning

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// A Planner answers the parts of /night that come before a night.
type Planner struct {
	Store  *store.Store
	Kinds  puzzles.Kinds
	Nights *runner.Runner
}

// SettingInputs are the options of a night that is started, planned or previewed.
func (p Planner) SettingInputs() []chat.Input {
	return []chat.Input{
		chat.Between("minutes", words.Say("How long the night lasts (30)"), 5, 180),
		chat.Between("seconds", words.Say("The time for each question (fitted to the question)"), 5, 600),
		chat.Level(words.Say("Keep to one level (from easy to hard)")),
		chat.OneOf("puzzle", words.Say("Keep to one puzzle (all of them)"), p.Kinds.Names()...),
		chat.Between("teams", words.Say("Deal the players into teams (none)"), 2, night.MaxTeams),
		chat.YesNoInput.Named("speed-bonus", words.Say("Quicker answers earn more (true)")),
		chat.YesNoInput.Named("practice", words.Say("Teach each puzzle before its first round (true)")),
		chat.FileInput.Named("pack", words.Say("A text file of your own questions and puzzles")),
	}
}

// ReadSettings reads the SettingInputs, but for the pack.
func ReadSettings(r *chat.Request) night.Settings {
	return night.Settings{
		Language:   r.PublicLanguage,
		Minutes:    int(r.Options.Int("minutes", 30)),
		Seconds:    int(r.Options.Int("seconds", 0)),
		Level:      puzzles.ParseLevel(r.Options.Text("level")),
		Puzzle:     r.Options.Text("puzzle"),
		Teams:      int(min(max(r.Options.Int("teams", 0), 0), night.MaxTeams)),
		SpeedBonus: r.Options.Bool("speed-bonus", true),
		Practice:   r.Options.Bool("practice", true),
	}
}

// ReadPack returns nil if the request has no pack.
func (p Planner) ReadPack(ctx context.Context, r *chat.Request, s night.Settings) (night.Programme, error) {
	file := r.Options.Get("pack").Attachment
	if file == nil {
		return nil, nil
	}
	tooLarge := puzzles.Mistakef("%s is too large. A pack is a text file of at most 1 MiB.", puzzles.Quote(file.Name))
	if file.Size > quiz.MaxPackBytes {
		return nil, tooLarge
	}
	release, err := r.Gate.Hold(ctx, file.Size)
	if err != nil {
		return nil, err
	}
	defer release()
	data, err := file.Read(ctx, quiz.MaxPackBytes)
	if errors.Is(err, chat.ErrTooLarge) {
		return nil, tooLarge
	}
	if err != nil {
		return nil, err
	}
	text, err := puzzles.Text(data)
	if err != nil || strings.ContainsRune(text, 0) {
		return nil, puzzles.Mistakef("%s is not a text file. Save the pack as plain text (.txt).",
			puzzles.Quote(file.Name))
	}
	pack, err := gate.Do(ctx, r.Gate, gate.Long, func() (night.Programme, error) {
		return night.ReadPack(text, p.Kinds, s)
	})
	if !r.BotPermissions.Has(chat.EmbedLinks) && slices.ContainsFunc(pack, func(r night.Round) bool {
		return r.Question.Picture != ""
	}) {
		return nil, puzzles.Mistakef("To show this pack's pictures I need Embed Links in this channel.")
	}
	return pack, cmp.Or(err, p.keepSecrets(ctx, pack))
}

// keepSecrets refuses a board that is open as a challenge or a daily puzzle, since its round would reveal it.
func (p Planner) keepSecrets(ctx context.Context, pack night.Programme) error {
	for _, round := range pack {
		if round.Kind != night.Played || round.Board.Description == "" {
			continue
		}
		waiting, err := p.Store.Waiting(ctx, round.Board.Description, time.Now())
		if err != nil {
			return err
		}
		if len(waiting) > 0 {
			return puzzles.Reword(play.StillOpen(), func(problem words.Phrase) words.Phrase {
				return words.Say("Round %d: %s", round.Number, problem)
			})
		}
	}
	return nil
}

// Warnings say what will not go as the host may expect, each after a line break.
func Warnings(r *chat.Request) words.Phrase {
	lines := []words.Phrase{words.Plain("")}
	if !r.CanAttach() {
		lines = append(lines,
			words.Say("I lack **Attach Files** in this channel, and without it a night has no pictures."))
	}
	for _, name := range []string{"minutes", "level", "puzzle"} {
		switch {
		// A series' later nights have no pack.
		case !r.Options.Has("pack") || !r.Options.Has(name) || r.Options.Bool("weekly", false):
		case name == "minutes":
			lines = append(lines, words.Say("A pack is played as written, so `%s` has no effect.", name))
		default:
			lines = append(lines, words.Say(
				"A pack is played as written, so `%s` has no effect but on rounds that it leaves to me.", name))
		}
	}
	return words.Join("\n⚠️ ", lines...)
}
