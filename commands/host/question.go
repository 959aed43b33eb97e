package host

import (
	"context"
	"strconv"
	"strings"

	"puzzlebot/commands/play"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/internal/runner"
	"puzzlebot/puzzles"
)

const boardRoute chat.Pattern = "night-board:{night}:{turn}"

// Countdown words the lobby or the open round.
func (sc *Screens) Countdown(n night.Night, s runner.Status) chat.Message {
	switch round, open := n.Open(); {
	case !open && n.IsRace():
		return sc.raceLobby(n, s)
	case !open:
		return lobby(n, s)
	case round.Kind == night.Played:
		return sc.playedRound(n, round, s)
	default:
		return sc.question(n, round, s)
	}
}

func (sc *Screens) question(n night.Night, round night.Round, s runner.Status) chat.Message {
	lang, q, turn := n.Settings.Language, round.Question, strconv.Itoa(n.Turn())
	m := sc.withBoard(roundHeading(n, round), round.Puzzle, q, s)
	m.Content += "\n" + roundClock(lang, s, lang.Say("%d answered", s.Count))
	m.Picture = quiz.LastingAddress(q.Picture)
	var answers, helps []chat.Button
	for i, label := range viewOf(round).labels(lang) {
		button := answerRoute.To(n.ID.Short(), turn, strconv.Itoa(i)).Styled(label, chat.Blue)
		button.Disabled = s.Closed
		answers = append(answers, button)
	}
	if !round.Own() {
		helps = append(helps, lessonRoute.To(round.Puzzle).Button(lang.Say("How to play")))
	}
	if len(m.Files) > 0 && q.Board != "" {
		helps = append(helps, boardRoute.To(n.ID.Short(), turn).Button(lang.Say("Board as text")))
	}
	m.Buttons = chat.Rows{answers}
	if !s.Closed && len(helps) > 0 {
		m.Buttons = append(m.Buttons, helps)
	}
	return m
}

func (sc *Screens) playedRound(n night.Night, round night.Round, s runner.Status) chat.Message {
	lang, turn := n.Settings.Language, strconv.Itoa(n.Turn())
	q := puzzles.Question{Prompt: lang.Say("That puzzle has been retired.")}
	if match, err := sc.match(round.Board, puzzles.Progress{}); err == nil {
		start := match.Start()
		q = puzzles.Question{Prompt: start.Goal(lang), Board: start.Board(lang), Figure: start.Figure(lang)}
	}
	m := sc.withBoard(roundHeading(n, round), round.Puzzle, q, s)
	if s.Closed {
		m.Content += "\n-# " + lang.Say("Closed")
		return m
	}
	if n.Contest.Rules().Challenge {
		// The challenger may have waited for two minutes.
		m.PingUser = duellistID(s, night.Challenger)
		m.Content += "\n" + mention(lang, m.PingUser) + " ⚔️ " + mention(lang, duellistID(s, night.Opponent))
	}
	m.Content += "\n" + roundClock(lang, s, lang.Say("%d finished", s.Count))
	buttons := []chat.Button{openRoute.To(n.ID.Short(), turn).Styled(lang.Say("Play"), chat.Green), play.LessonButton(lang, round.Puzzle)}
	if len(m.Files) > 0 {
		buttons = append(buttons, openRoute.To(n.ID.Short(), turn, lookText).Button(lang.Say("Play as text")))
	}
	m.Buttons = chat.Rows{buttons}
	return m
}

// withBoard shows a task with its board once: as a picture, or else as text.
func (sc *Screens) withBoard(heading, puzzle string, q puzzles.Question, s runner.Status) (m chat.Message) {
	parts := []string{heading, q.Prompt}
	switch {
	case !s.NoPicture && !q.Figure.IsZero():
		m.Files = sc.puzzles.Draw(puzzle, q.Figure)
	// A phone shows the end of a message, so the prompt must not be above a tall board.
	case strings.Count(q.Board, "\n") >= 8:
		parts = []string{heading, markdown.Block(q.Board), q.Prompt}
	case q.Board != "":
		parts = append(parts, markdown.Block(q.Board))
	}
	m.Content = strings.Join(parts, "\n")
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

func roundHeading(n night.Night, round night.Round) string {
	lang, puzzle := n.Settings.Language, " · "+round.Puzzle
	if round.Own() {
		puzzle = ""
	}
	switch name := roundName(round).In(lang); {
	case n.IsRace():
		return raceHeading(n)
	case round.Practice() && round.Kind == night.Played:
		return "## " + name + puzzle + "\n-# " + lang.Say("No points yet.")
	case round.Practice():
		return "## " + name + puzzle + "\n-# " + lang.Say("No points yet. You can change your answer.")
	case round.Final:
		return "## 🔥 " + name + puzzle + "\n-# " + lang.Say("Round %d, for double points.", round.Number)
	case !n.FixedLength():
		return "## " + lang.Say("Round %d of about %d", round.Number, n.Programme.Scored()) + puzzle
	}
	return "## " + lang.Say("Round %d of %d", round.Number, n.Programme.Scored()) + puzzle
}
