package host

import (
	"context"
	"slices"
	"strconv"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/words"
)

const myNightRoute chat.Pattern = "my-night:{night}:{page}"

// roundsOnAPage, each of at most longestRound, fit a message.
const roundsOnAPage, longestRound = 6, 290

// myNight shows a player each finished round, in private.
func (h *Host) myNight(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	id := r.Route.Arg("night")
	result, err := h.result(ctx, ids.ParseShort(id))
	if err != nil {
		return chat.Reply{}, err
	}
	lang := r.User.Language
	i := slices.IndexFunc(result.Lines, func(l night.Line) bool { return l.User == r.User.ID })
	if i < 0 {
		return chat.Tell(lang.Say("You didn't play that night.")), nil
	}
	var turns []int
	for turn, round := range result.Night.Programme[:result.Night.Turn()] {
		if !round.Practice() {
			turns = append(turns, turn)
		}
	}
	me := result.Lines[i]
	t := standings.Table{
		Rows: len(turns), PerPage: roundsOnAPage,
		Route: func(page int) chat.Route { return myNightRoute.To(id, strconv.Itoa(page)) },
		Head:  "## 🧩 " + lang.Say("Your night") + "\n" + result.in(lang).placing(me).In(lang),
		Foot:  lang.Say("The night of %s", markdown.LocalTime(result.Night.Began)),
		Row: func(i int) string {
			return "\n" + markdown.Clip(result.in(lang).myRound(me.Seat, turns[i]), longestRound)
		},
	}
	return t.Answer(r), nil
}

// myRound has a round's heading with the points, and below it the answers.
func (r report) myRound(seat, turn int) string {
	round, sign, worth := r.Night.Programme[turn], "➖", "+0"
	answer, answered := r.answerOf(seat, turn)
	var verdict quiz.Verdict
	if answered {
		mark := r.Night.Mark(answer)
		verdict = r.Night.Verdict(answer)
		sign, worth = verdictSign(verdict), "+"+words.Number(mark.Points)
	}
	if r.Night.IsVoid(turn) {
		worth = r.lang.Say("void")
	}
	about := round.Puzzle
	if round.Own() {
		about = markdown.ClipEscaped(round.Question.Brief, 50)
	}
	var details words.Phrase
	switch {
	case round.Kind == night.Played && answered:
		details = words.Say("Your game: %s. Par is %d.\nTry again: `/play code:%s`", r.playedOutcome(round, answer.Result), round.Board.Par, round.Board.Code)
	case round.Kind == night.Played:
		details = words.Say("You made no move. Par is %d.\nTry it: `/play code:%s`", round.Board.Par, round.Board.Code)
	case !answered:
		details = words.Say("You gave no answer. It was %s.", viewOf(round).show(round.Question.Answer))
	case verdict == quiz.Near:
		details = words.Say("You said %s, which is near: a host may still count it. It was %s.", viewOf(round).show(answer.Text), viewOf(round).show(round.Question.Answer))
	case verdict == quiz.Right:
		details = words.Say("You said %s.", viewOf(round).show(answer.Text))
	default:
		details = words.Say("You said %s, and it was %s.", viewOf(round).show(answer.Text), viewOf(round).show(round.Question.Answer))
	}
	return sign + " **" + roundName(round).In(r.lang) + "** · " + about + " · " + worth + "\n" + details.In(r.lang)
}

func (r report) answerOf(seat, turn int) (night.Answer, bool) {
	answers := r.Turn(turn)
	if i := slices.IndexFunc(answers, func(a night.Answer) bool { return a.Seat == seat }); i >= 0 {
		return answers[i], true
	}
	return night.Answer{}, false
}
