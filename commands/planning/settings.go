// Package planning is what hosts type and read about a night to come:
// its options, its pack and its place in the calendar.
package planning

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/markdown"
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
		chat.OneOf("puzzle", words.Say("Keep to one puzzle or game (all of them)"), p.puzzleNames()...),
		chat.Between("teams", words.Say("Deal the players into teams (none)"), 2, night.MaxTeams),
		chat.YesNoInput.Named("speed-bonus", words.Say("Quicker answers earn more (true)")),
		chat.YesNoInput.Named("practice", words.Say("Teach each puzzle before its first round (true)")),
		chat.Suggested("quiz", words.Say("Ask the questions of one of this server's quizzes")),
		chat.YesNoInput.Named("games", words.Say("Have rounds that are played (true)")),
		chat.FileInput.Named("pack", words.Say("A file of your own questions and puzzles")),
	}
}

func (p Planner) puzzleNames() []string {
	inNights := slices.DeleteFunc(p.Kinds.Games(), func(g puzzles.Game) bool { return len(g.Posers) == 0 })
	return append(p.Kinds.Names(), inNights.Names()...)
}

// ReadSettings reads the SettingInputs, but for the pack.
func (p Planner) ReadSettings(ctx context.Context, r *chat.Request) (night.Settings, error) {
	s := night.Settings{
		Language:   r.PublicLanguage,
		Minutes:    int(r.Options.Int("minutes", 30)),
		Seconds:    int(r.Options.Int("seconds", 0)),
		Level:      puzzles.ParseLevel(r.Options.Text("level")),
		Puzzle:     r.Options.Text("puzzle"),
		Teams:      int(min(max(r.Options.Int("teams", 0), 0), night.MaxTeams)),
		SpeedBonus: r.Options.Bool("speed-bonus", true),
		Practice:   r.Options.Bool("practice", true),
		NoGames:    !r.Options.Bool("games", true),
	}
	if !r.Options.Has("quiz") {
		return s, nil
	}
	name := quiz.OneLine(r.Options.Text("quiz"))
	z, err := p.Store.QuizNamed(ctx, r.Guild, name)
	switch {
	case r.Options.Has("pack"):
		err = puzzles.Mistakef("A night takes a quiz or a pack, and not both.")
	case errors.Is(err, store.ErrNotFound):
		err = puzzles.Mistakef("This server has no quiz called %s.", puzzles.Quote(name)).Like("/quiz")
	case err == nil && z.Questions == 0:
		err = puzzles.Mistakef("The quiz %s has no questions yet.", puzzles.Quote(z.Name)).Like("/quiz name:" + z.Name)
	}
	s.Quiz, s.QuizName = z.ID, z.Name
	return s, err
}

// QuizChoices offers the server's quizzes that have what has been typed.
func (p Planner) QuizChoices(ctx context.Context, r *chat.Request) (choices []chat.Choice, err error) {
	all, err := p.Store.Quizzes(ctx, r.Guild)
	for _, z := range all {
		if len(choices) < chat.MaxChoices && chat.HasWords(z.Name, r.Options.Focused().Value) {
			choices = append(choices, chat.Choice{Name: z.Name, Value: z.Name})
		}
	}
	return choices, err
}

// ReadFile reads a host's questions, in the server's turn. A pack may have so many rounds.
func (p Planner) ReadFile(ctx context.Context, r *chat.Request, file *chat.Attachment, lang words.Language,
	most int) (quiz.File, error) {
	data, release, err := r.Download(ctx, file, quiz.MaxFileBytes>>20)
	if err != nil {
		return quiz.File{}, err
	}
	defer release()
	return gate.Do(ctx, r.Gate, gate.Long, func() (quiz.File, error) {
		return quiz.ReadFile(file.Name, data, p.Kinds, lang, most)
	})
}

// A Pack is a request's file as rounds, which are nil if it has none.
type Pack struct {
	Rounds night.Programme
	quiz.Reading
}

// ReadPack takes a file only where there is nothing to ask, and no question would be lost.
func (p Planner) ReadPack(ctx context.Context, r *chat.Request, s night.Settings) (pack Pack, err error) {
	attached := r.Options.Get("pack").Attachment
	if attached == nil {
		return pack, nil
	}
	file, err := p.ReadFile(ctx, r, attached, s.Language, quiz.MaxPackRounds)
	if err == nil {
		pack.Reading, err = gate.Do(ctx, r.Gate, gate.Long, func() (quiz.Reading, error) {
			return file.Read(quiz.Replies{}, r.User.Language)
		})
	}
	var cause words.Phrase
	switch {
	case err != nil:
		return pack, err
	case pack.Doubt != nil:
		cause = words.Say("I would have to ask you about that file: %s", pack.Doubt.Asks)
	case len(pack.Faults) > 0:
		cause = words.Plain(strings.Join(pack.Faults[:min(len(pack.Faults), 6)], "\n"))
	case len(pack.Items) == 0:
		return pack, puzzles.Mistakef("The pack has no questions or puzzles.")
	case len(pack.Items) > quiz.MaxPackRounds:
		cause = words.Say("A pack holds at most %d rounds.", quiz.MaxPackRounds)
	default:
		pack.Rounds = s.Pack(pack.Pack)
		return pack, p.checkPack(ctx, r, pack.Rounds)
	}
	return pack, puzzles.Mistakef("%s\nA quiz can take it, and shows you first what it would leave out.", cause).
		Like("/quiz name:Friday file:" + attached.Name)
}

// LeftOutNote says what a sheet held beside its questions, after a line break.
func (p Pack) LeftOutNote() words.Phrase {
	if len(p.LeftOut) == 0 {
		return words.Plain("")
	}
	return words.Join("\n-# ", words.Plain(""),
		words.Say("Left out of the file: %s", markdown.Escape(markdown.Clip(strings.Join(p.LeftOut, " · "), 400))))
}

// checkPack also refuses a board that is open as a challenge or a daily puzzle, since its round would reveal it.
func (p Planner) checkPack(ctx context.Context, r *chat.Request, pack night.Programme) error {
	for _, round := range pack {
		if round.Question.Picture != "" && !r.BotPermissions.Has(chat.EmbedLinks) {
			return puzzles.Mistakef("To show this pack's pictures I need Embed Links in this channel.")
		}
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
	for _, name := range []string{"minutes", "games", "level", "puzzle"} {
		switch {
		// A series' later nights have no pack.
		case !r.Options.Has("pack") || !r.Options.Has(name) || r.Options.Bool("weekly", false):
		case name == "minutes" || name == "games":
			lines = append(lines, words.Say("A pack is played as written, so `%s` has no effect.", name))
		default:
			lines = append(lines, words.Say(
				"A pack is played as written, so `%s` has no effect but on rounds that it leaves to me.", name))
		}
	}
	return words.Join("\n⚠️ ", lines...)
}

// QuizNews says that a night's quiz is gone or has run out, or is nil.
func QuizNews(n night.Night) words.Phrase {
	name, asked := markdown.Escape(n.Settings.QuizName), n.Programme.FromQuiz()
	switch {
	case n.Settings.Quiz == 0 || !n.Plan.Timed:
		return nil
	case asked == 0:
		return words.Say("⚠️ The quiz **%s** is deleted or empty, so the questions are mine.", name)
	case asked > n.Unasked():
		return words.Say("⚠️ The quiz **%s** has run out: %d of its questions are new, and then old ones come again.",
			name, n.Unasked())
	case asked == len(n.Plan.Quiz):
		return words.Say("⚠️ The quiz **%s** runs out of new questions tonight, so the night may be shorter.", name)
	}
	return nil
}
