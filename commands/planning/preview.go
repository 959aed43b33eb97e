package planning

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Preview shows no answers to puzzles, or it would be a solver that no round locks.
func (p Planner) Preview(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	settings, err := p.ReadSettings(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	pack, err := p.ReadPack(ctx, r, settings)
	if wrong, ok := errors.AsType[*quiz.PackError](err); ok && wrong.Long() {
		return listMistakes(wrong.Mistakes, r), nil
	}
	if err != nil {
		return chat.Reply{}, err
	}
	lang := r.User.Language
	n := night.Night{Programme: pack.Rounds}
	head, foot := lang.Say("The pack is ready to play"),
		lang.Say("Give it to `/night start` or `/night schedule` as `pack`.")
	if pack.Rounds == nil {
		n, err = p.Nights.NewNight(ctx, r.Guild, r.Channel, settings, nil)
		head = lang.Say("A sample night")
		foot = lang.Say("Times are from the opening of the lobby. The real night draws afresh, " +
			"and a quick room gets more rounds.")
	}
	rounds := n.Programme
	m := chat.Card(chat.NightColour,
		chat.Heading(head),
		chat.Subheading(markdown.Escape(rounds.Title())),
		chat.Text(Summary(rounds).In(lang)),
	)
	m.Add(programme(rounds, pack.Items, lang)...)
	m.Add(chat.Small(foot))
	if rounds.Has(night.Played) {
		m.Add(chat.Small(lang.Say("▶ is a game that everyone plays.")))
	}
	notes := words.Join("", Warnings(r), pack.LeftOutNote(), words.Plain("\n"),
		cmp.Or[words.Phrase](QuizNews(n), words.Plain("")))
	m.Add(chat.Text(strings.TrimSpace(notes.In(lang))))
	return chat.Reply{Message: m, Private: true}, err
}

// programme has the running order, and a pack's own questions to proofread. What does not fit is in a file.
func programme(rounds night.Programme, items []quiz.Item, lang words.Language) []chat.Part {
	const room = 1200
	lines := runningOrder(rounds, lang)
	whole, cut := strings.Join(lines, "\n")+"\n", len(lines) > mostLines
	if cut {
		lines = slices.Replace(lines, mostLines/2, len(lines)-1, "…")
	}
	var own string
	for i, item := range items {
		if item.Source != quiz.Written {
			continue
		}
		q := item.Own
		whole += fmt.Sprintf("\n%d. %s\n   ✅ %s\n", i+1, q.Text, strings.Join(q.Answers, " | "))
		if len(q.Choices) > 0 {
			whole += "   " + strings.Join(q.Choices, " | ") + "\n"
		}
		line := fmt.Sprintf("`%d` %s\n", i+1, q.Brief(200))
		cut = cut || utf8.RuneCountInString(own+line) > room
		if utf8.RuneCountInString(own+line) <= room {
			own += line
		}
	}
	parts := []chat.Part{chat.Text(markdown.Block(strings.Join(lines, "\n"))), chat.Text(strings.TrimSpace(own))}
	if cut {
		parts = append(parts, chat.Picture{
			chat.TextFile("programme.txt", lang.Say("The whole programme"), []byte(whole)),
		})
	}
	return parts
}

// mostLines of a running order fit a card.
const mostLines = 50

// listMistakes shows as many of a pack's mistakes as fit, and all in a file.
func listMistakes(mistakes []*puzzles.Mistake, r *chat.Request) chat.Reply {
	lang := r.User.Language
	var lines []string
	for _, m := range mistakes {
		lines = append(lines, m.Problem.In(lang))
	}
	reply := chat.Tell(lang.Say("The pack can't be played yet.") + "\n" + markdown.Escape(strings.Join(lines, "\n")))
	if chat.Fits(reply.Content) {
		return reply
	}
	foot := lang.Say("All %d mistakes are in the file.", len(lines))
	if !r.CanAttach() {
		foot = lang.Say("There are %d mistakes. With **Attach Files** in this channel I could send them all.",
			len(lines))
	}
	reply.Content = markdown.Clip(reply.Content, chat.MaxContent-len(foot)-1) + "\n" + foot
	reply.Files = []chat.File{
		chat.TextFile("mistakes.txt", lang.Say("All the pack's mistakes"), []byte(strings.Join(lines, "\n")+"\n")),
	}
	return reply
}

// Summary says what a night holds and how long it runs.
func Summary(p night.Programme) words.Phrase {
	minutes := int(p.RunningTime().Round(time.Minute).Minutes())
	if minutes > 20 {
		minutes = (minutes + 2) / 5 * 5
	}
	length := words.Count(minutes, "%d minute", "%d minutes")
	if slices.ContainsFunc(p, func(r night.Round) bool { return r.Own() || r.Puzzle == "" }) {
		return words.Say("**%s**, in about **%s**.", standings.Rounds(p.Scored()), length)
	}
	return words.Say("**%s** of %s, in about **%s**.", standings.Rounds(p.Scored()), words.And(p.Puzzles()...), length)
}

func runningOrder(p night.Programme, lang words.Language) []string {
	at := func(turn int, what string) string {
		t := int(p[:turn].RunningTime().Seconds())
		return markdown.Clip(strings.TrimRight(fmt.Sprintf("%3d:%02d %s", t/60, t%60, what), " "), puzzles.PhoneWidth)
	}
	lines := []string{"  0:00 " + lang.Say("lobby")}
	for turn, round := range p {
		what := fmt.Sprintf("%2d %-7s ", round.Number, round.Puzzle)
		switch {
		case round.Practice():
			what = lang.Say("%s practice", round.Puzzle)
		case round.Own():
			what = fmt.Sprintf("%2d %s", round.Number, strings.ReplaceAll(round.Question.Brief, `\`, ""))
		case round.Puzzle == "":
			what = fmt.Sprintf("%2d random", round.Number)
		case round.Final:
			what += lang.Say("final ×2")
		case round.Kind == night.Played:
			what += round.Level.In(lang) + " ▶"
		case round.Level != 0:
			what += round.Level.In(lang)
		}
		if round.FirstSteps {
			lines = append(lines, at(turn, lang.Say("%s: first steps", round.Puzzle)), "       "+what)
		} else {
			lines = append(lines, at(turn, what))
		}
		if round.Standings {
			lines = append(lines, "       "+lang.Say("standings"))
		}
	}
	return append(lines, at(len(p), lang.Say("podium")))
}

// OwnParts are what stands under the words of a host's question.
func OwnParts(s *store.Store, guild ids.ID, round night.Round, lang words.Language) (parts []chat.Part) {
	alt := lang.Say("The picture of this question")
	if round.Photo != 0 {
		photo := func(ctx context.Context) ([]byte, error) { return s.Photo(ctx, guild, round.Photo) }
		parts = []chat.Part{
			chat.Picture{{Name: "question.jpg", Alt: alt, Small: true, Make: photo}},
			chat.Instead("-# " + lang.Say("This question has a picture, which I may not attach here.")),
		}
	}
	parts = append(parts, chat.LinkedPicture{Address: quiz.LastingAddress(round.Question.Picture), Alt: alt})
	if round.Kind == night.Closest {
		parts = append(parts, chat.Small(lang.Say("🎯 The closest number wins.")))
	}
	return parts
}
