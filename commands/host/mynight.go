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
	"puzzlebot/words"
)

const myNightRoute chat.Pattern = "my-night:{night}:{page}"

// roundsOnAPage fit a card, with the longest answers too.
const roundsOnAPage = 6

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
		Route:   func(page int) chat.Route { return myNightRoute.To(id, strconv.Itoa(page)) },
		Heading: "🧩 " + lang.Say("Your night"),
		Intro:   result.in(lang).placing(me).In(lang),
		Foot:    lang.Say("The night of %s", markdown.LocalTime(result.Night.Began)),
		Row: func(i int) []chat.Part {
			return []chat.Part{chat.Divider{}, chat.Text(result.in(lang).myRound(me.Seat, turns[i]))}
		},
	}
	return t.Answer(r), nil
}

// myRound has a round's heading with the points, and below it the answers.
func (r report) myRound(seat, turn int) string {
	round, sign, worth := r.Night.Programme[turn], "➖", "+0"
	var answer night.Answer
	i := slices.IndexFunc(r.Turn(turn), func(a night.Answer) bool { return a.Seat == seat })
	if i >= 0 {
		answer = r.Turn(turn)[i]
		sign, worth = verdictSign(r.Night.Verdict(answer)), "+"+words.Number(r.Marks(turn)[i].Points)
	}
	if i >= 0 && round.Kind == night.Closest {
		sign = "🎯"
	}
	if r.Night.IsVoid(turn) {
		worth = r.lang.Say("void")
	}
	about := round.Puzzle
	if round.Own() {
		about = markdown.ClipEscaped(round.Question.Brief, 50)
	}
	details := viewOf(round).recount(r, answer, i >= 0)
	return sign + " **" + roundName(round).In(r.lang) + "** · " + about + " · " + worth + "\n" + details.In(r.lang)
}
