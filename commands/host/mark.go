package host

import (
	"context"
	"slices"
	"strconv"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/markdown"
	"puzzlebot/internal/night"
	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// The routes of marking. A ruling names a group by its seat, or with none every near answer.
const (
	markRoute     chat.Pattern = "mark:{night}:{turn}"
	markPageRoute chat.Pattern = "mark-page:{night}:{turn}:{page}"
	ruleRoute     chat.Pattern = "rule:{night}:{turn}:{page}:{right}:{seat}"
)

// groupsOnAPage, each with its button, fit a phone's screen.
const groupsOnAPage = 8

func markButton(lang words.Language, n night.Night, turn int) chat.Button {
	return markRoute.To(n.ID.Short(), strconv.Itoa(turn)).Button(lang.Say("Mark"))
}

// nearAnswers counts the players whose answers in some rounds wait for a host.
func (r report) nearAnswers(turns ...int) (count int) {
	for _, turn := range turns {
		for _, g := range r.Groups(turn) {
			if g.Verdict == quiz.Near {
				count += g.Players
			}
		}
	}
	return count
}

// turnToMark is the first round with near answers, or else the last that was typed.
func (r report) turnToMark() (turn int, ok bool) {
	for _, turn = range r.MarkedTurns() {
		ok = true
		if r.nearAnswers(turn) > 0 {
			break
		}
	}
	return turn, ok
}

// markLatest answers /night mark.
func (h *Host) markLatest(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	id, err := h.latestNight(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := h.showMarking(ctx, r, id, markPage{turn: -1})
	reply.Private = true
	return reply, err
}

// openMarking answers "Mark".
func (h *Host) openMarking(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if !r.IsHost() {
		return chat.Tell(r.User.Language.Say("Only a host marks answers. If you are one, use `/night mark`.")), nil
	}
	reply, err := h.showMarking(ctx, r, ids.ParseShort(r.Route.Arg("night")), markPage{turn: r.Route.Int("turn")})
	reply.Private = true
	return reply, err
}

func (h *Host) turnMarkingPage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	reply, err := h.showMarking(ctx, r, ids.ParseShort(r.Route.Arg("night")), markPageOf(r.Route))
	reply.Update, reply.SwapsButtons = true, true
	return reply, err
}

// rule makes one group right or wrong, or all the near ones wrong and goes on to the next round that has some.
func (h *Host) rule(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	id, page := ids.ParseShort(r.Route.Arg("night")), markPageOf(r.Route)
	result, err := h.result(ctx, id)
	if err != nil {
		return chat.Reply{}, err
	}
	allNear := r.Route.Arg("seat") == ""
	var entries []string
	for _, g := range result.Groups(page.turn) {
		if allNear && g.Verdict == quiz.Near || !allNear && g.Seat == r.Route.Int("seat") {
			entries = append(entries, g.Entries...)
		}
	}
	result, err = h.amend(ctx, r, id, func(n night.Night) (night.Night, error) {
		return n.Rule(page.turn, entries, r.Route.Arg("right") == "true"), nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if next, _ := result.turnToMark(); allNear && result.nearAnswers(next) > 0 {
		page = markPage{turn: next}
	}
	reply, err := h.showMarking(ctx, r, id, page)
	reply.Update, reply.SwapsButtons = true, true
	return reply, err
}

// A markPage is some of the groups of one round.
type markPage struct{ turn, page int }

func markPageOf(route chat.Route) markPage { return markPage{route.Int("turn"), route.Int("page")} }

// showMarking shows a page, or if there is no such page the round that most needs marking.
func (h *Host) showMarking(ctx context.Context, r *chat.Request, id ids.ID, at markPage) (chat.Reply, error) {
	return gate.Do(ctx, r.Gate, gate.Query, func() (chat.Reply, error) {
		result, err := h.result(ctx, id)
		if err != nil {
			return chat.Reply{}, err
		}
		if !slices.Contains(result.MarkedTurns(), at.turn) {
			turn, ok := result.turnToMark()
			if !ok {
				return chat.Reply{}, puzzles.Mistakef(
					"There is nothing to mark: no round that counts has a typed answer to a question of yours.")
			}
			at = markPage{turn: turn}
		}
		return chat.Reply{Message: marking{result.in(r.User.Language), r.User.ID, at}.message()}, nil
	})
}

// A marking words a page for the host who asked for it.
type marking struct {
	report
	host ids.ID
	markPage
}

func (m marking) message() chat.Message {
	round, groups := m.Night.Programme[m.turn], m.Groups(m.turn)
	card := chat.Card(chat.NightColour,
		chat.Subheading("✍️ "+roundName(round).In(m.lang)),
		chat.Text(markdown.ClipEscaped(round.Question.Brief, 120)),
		chat.Text(m.lang.Say("The listed answer: %s", markdown.Inline(markdown.Clip(round.Question.Answer, 60)))),
		chat.Divider{},
	)
	first := min(m.page*groupsOnAPage, len(groups))
	for _, g := range groups[first:min(first+groupsOnAPage, len(groups))] {
		label := m.lang.Say("Count it")
		if g.Verdict == quiz.Right {
			label = m.lang.Say("Take back")
		}
		turnRound := m.route(ruleRoute, m.markPage, strconv.FormatBool(g.Verdict != quiz.Right), strconv.Itoa(g.Seat))
		card.Add(chat.Row{
			Text: verdictSign(g.Verdict) + " " + markdown.Inline(g.Label) + " · " +
				standings.Players(g.Players).In(m.lang),
			Button: turnRound.Button(label),
		})
	}
	card.Add(chat.Divider{},
		chat.Small(m.lang.Say("%s is near, and scores only if you say so.", verdictSign(quiz.Near))))
	card.Buttons = chat.Rows{m.waysOn(len(groups))}
	return card
}

// waysOn leads through the pages of all the typed rounds.
func (m marking) waysOn(groups int) (row []chat.Button) {
	if m.nearAnswers(m.turn) > 0 {
		row = append(row, m.route(ruleRoute, m.markPage, "false").Styled(m.lang.Say("The rest are wrong"), chat.Blue))
	}
	turns := m.MarkedTurns()
	place := slices.Index(turns, m.turn)
	switch {
	case m.page > 0:
		row = append(row, m.route(markPageRoute, markPage{m.turn, m.page - 1}).Button(m.lang.Say("Previous")))
	case place > 0:
		row = append(row, m.roundButton(turns[place-1]))
	}
	switch {
	case (m.page+1)*groupsOnAPage < groups:
		row = append(row, m.route(markPageRoute, markPage{m.turn, m.page + 1}).Button(m.lang.Say("Next")))
	case place+1 < len(turns):
		row = append(row, m.roundButton(turns[place+1]))
	}
	return row
}

func (m marking) roundButton(turn int) chat.Button {
	return m.route(markPageRoute, markPage{turn: turn}).Button(roundName(m.Night.Programme[turn]).In(m.lang))
}

func (m marking) route(p chat.Pattern, to markPage, more ...string) chat.Route {
	place := []string{m.Night.ID.Short(), strconv.Itoa(to.turn), strconv.Itoa(to.page)}
	return p.To(append(place, more...)...).For(m.host)
}

func verdictSign(v quiz.Verdict) string {
	return [...]string{quiz.Wrong: "❌", quiz.Near: "🤔", quiz.Right: "✅"}[v]
}
