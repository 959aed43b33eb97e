package host

import (
	"context"
	"strconv"
	"strings"

	"puzzlebot/commands/planning"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/internal/runner"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const boardRoute chat.Pattern = "night-board:{night}:{turn}"

// Countdown words the lobby or the open round.
func (sc *Screens) Countdown(n night.Night, s runner.Status) chat.Message {
	switch round, open := n.Open(); {
	case !open && n.IsRace():
		return sc.raceLobby(n, s)
	case !open:
		return lobby(n, s)
	default:
		return viewOf(round).open(sc, n, s)
	}
}

// A questionView shows a round that has one answer.
type questionView struct {
	round night.Round
	input
}

func (v questionView) open(sc *Screens, n night.Night, s runner.Status) chat.Message {
	lang, q, turn := n.Settings.Language, v.round.Question, strconv.Itoa(n.Turn())
	m := sc.task(n, v.round, q)
	if v.round.Own() {
		m.Add(planning.OwnParts(sc.Store, n.Guild, v.round, lang)...)
		m.Add(chat.Divider{})
	}
	m.Add(chat.Text(roundClock(lang, s, lang.Say("%d answered", s.Count))))
	var answers, helps []chat.Button
	for i, label := range v.labels(lang) {
		button := answerRoute.To(n.ID.Short(), turn, strconv.Itoa(i)).Styled(label, chat.Blue)
		button.Disabled = s.Closed
		answers = append(answers, button)
	}
	if !v.round.Own() {
		helps = append(helps, lessonRoute.To(v.round.Puzzle).Button(lang.Say("How to play")))
	}
	if q.Board != "" {
		asText := boardRoute.To(n.ID.Short(), turn).Button(lang.Say("Board as text"))
		asText.WithPicture = true
		helps = append(helps, asText)
	}
	m.Buttons = chat.Rows{answers}
	if !s.Closed {
		m.Buttons = append(m.Buttons, helps)
	}
	return m
}

func (v questionView) recount(r report, a night.Answer, answered bool) words.Phrase {
	right := v.show(v.round.Question.Answer)
	if !answered {
		return words.Say("You gave no answer. It was %s.", right)
	}
	switch said := v.show(a.Text); r.Night.Verdict(a) {
	case quiz.Near:
		return words.Say("You said %s, which is near: a host may still count it. It was %s.", said, right)
	case quiz.Right:
		return words.Say("You said %s.", said)
	default:
		return words.Say("You said %s, and it was %s.", said, right)
	}
}

// task starts a round's card. It shows the board once: as a picture, or else as text.
func (sc *Screens) task(n night.Night, round night.Round, q puzzles.Question) chat.Message {
	family := sc.puzzles.Family(round.Puzzle)
	m := chat.Card(family.Colour, roundHeading(n, round)...)
	var board chat.Instead
	if q.Board != "" {
		board = chat.Instead(markdown.Block(q.Board))
	}
	// A phone shows the end of a message, so the prompt must not be above a tall board.
	if strings.Count(q.Board, "\n") >= 8 {
		m.Add(board, chat.Text(q.Prompt))
	} else {
		m.Add(chat.Text(q.Prompt), board)
	}
	m.Add(family.Files(q.Figure))
	return m
}

func (h *Host) boardAsText(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	n, err := h.pressed(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	if !n.Accepts(r.Route.Int("turn"), r.ID.Time()) {
		return chat.Reply{}, roundClosed()
	}
	return chat.Tell(markdown.Block(n.Programme[n.Turn()].Question.Board)), nil
}

func roundHeading(n night.Night, round night.Round) []chat.Part {
	lang := n.Settings.Language
	name, note := roundName(round).In(lang), ""
	switch {
	case n.IsRace():
		return []chat.Part{raceHeading(n)}
	case round.Practice() && round.Kind == night.Played:
		note = lang.Say("No points yet.")
	case round.Practice():
		note = lang.Say("No points yet. You can change your answer.")
	case round.Final:
		name, note = "🔥 "+name, lang.Say("Round %d, for double points.", round.Number)
	case n.FixedLength():
		name = lang.Say("Round %d of %d", round.Number, n.Programme.Scored())
	default:
		name = lang.Say("Round %d of about %d", round.Number, n.Programme.Scored())
	}
	if !round.Own() {
		name += " · " + round.Puzzle
	}
	return []chat.Part{chat.Subheading(name), chat.Small(note)}
}
