package night

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// mostAccepted bounds the answers that one round takes beside its own.
const mostAccepted = 30

// finishedTurn finds a round whose answers a host may look at and count.
func (n Night) finishedTurn(number int) (int, error) {
	turn := slices.IndexFunc(n.Programme[:n.Turn()], func(r Round) bool { return r.Number == number })
	switch {
	case n.Played() == 0:
		return 0, puzzles.Mistakef("No scored round has finished yet.")
	case number < 1 || turn < 0:
		return 0, puzzles.Mistakef("Round %d has not finished. The last one that has is round %d.", number, n.Played())
	case n.IsVoid(turn):
		return 0, puzzles.Mistakef("Round %d is void, so no answer to it counts. Bring it back first.", number).
			Like(fmt.Sprintf("/night void round:%d undo:true", number))
	case n.Programme[turn].Kind == Played:
		return 0, puzzles.Mistakef("Round %d was a game, so it has no answers to accept.", number)
	case n.Programme[turn].Kind == Closest:
		return 0, puzzles.Mistakef("Round %d went by the closest number, so it has no answers to accept.", number)
	}
	return turn, nil
}

// Accept counts another answer to a finished round as right, and returns that round's turn.
func (n Night) Accept(number int, answer string, kinds puzzles.Kinds) (_ Night, turn int, err error) {
	turn, err = n.finishedTurn(number)
	if err != nil {
		return n, 0, err
	}
	round := n.Programme[turn]
	entry, err := round.entry(answer, kinds)
	switch {
	case err != nil:
		return n, 0, err
	case round.Counts(entry):
		return n, 0, puzzles.Mistakef("%s already counts as right in round %d.", puzzles.Quote(answer), number)
	case len(round.Accepted) >= mostAccepted:
		return n, 0, puzzles.Mistakef("A round takes at most %d more answers.", mostAccepted)
	}
	round.Accepted = append(slices.Clip(round.Accepted), entry)
	// The host's last word stands.
	accepted := quiz.NewKey([]string{entry}, false)
	round.Rulings = maps.Clone(round.Rulings)
	maps.DeleteFunc(round.Rulings, func(typed string, _ bool) bool { return accepted.Takes(typed) })
	return n.withRound(turn, round), turn, nil
}

// Rule makes some entries to a finished round right or wrong, whatever they were taken for.
func (n Night) Rule(turn int, entries []string, right bool) Night {
	round := n.Programme[turn]
	rulings := map[string]bool{}
	maps.Copy(rulings, round.Rulings)
	for _, entry := range entries {
		rulings[entry] = right
	}
	round.Rulings = rulings
	return n.withRound(turn, round)
}

func (n Night) withRound(turn int, round Round) Night {
	n.Programme = slices.Clone(n.Programme)
	n.Programme[turn] = round
	return n
}

// entry reads an answer that is written out, even if it was given by a button.
func (r *Round) entry(answer string, kinds puzzles.Kinds) (string, error) {
	if r.Kind != Choice {
		return r.Task().Read(answer, kinds)
	}
	var labels []string
	for _, o := range r.Question.Options {
		if answer == o.ID || strings.EqualFold(answer, o.Label) {
			return o.ID, nil
		}
		labels = append(labels, puzzles.Quote(o.Label))
	}
	return "", puzzles.Mistakef("The choices in round %d were %s.", r.Number, words.And(labels...))
}

// A Group is the answers to a round that are one, written in other ways.
type Group struct {
	// Entries are the ways, the first given first, and Seat is of the first player who gave one.
	Entries []string
	Seat    int
	// Label is how the first entry is shown.
	Label   string
	Players int
	// Verdict is as it stands, and Unmarked as it would without the host's ruling.
	Verdict, Unmarked quiz.Verdict
}

// Groups lists what was answered in a finished round: the near answers, the wrong ones
// and then the right ones, the commonest first. A ruling does not change the order.
func (s Sheet) Groups(turn int) []Group {
	type identity struct {
		spelling          string
		verdict, unmarked quiz.Verdict
	}
	round := &s.Night.Programme[turn]
	task := round.Task()
	var groups []Group
	byEntry, byIdentity := map[string]int{}, map[identity]int{}
	for _, a := range s.Turn(turn) {
		if _, seen := byEntry[a.Text]; !seen {
			id := identity{spelling: a.Text}
			id.verdict, id.unmarked = verdicts(task, a)
			if round.Kind == Worded {
				id.spelling = quiz.Group(a.Text)
			}
			if _, known := byIdentity[id]; !known {
				byIdentity[id] = len(groups)
				groups = append(groups, Group{
					Seat: a.Seat, Label: round.Question.Label(a.Text), Verdict: id.verdict, Unmarked: id.unmarked,
				})
			}
			i := byIdentity[id]
			byEntry[a.Text], groups[i].Entries = i, append(groups[i].Entries, a.Text)
		}
		groups[byEntry[a.Text]].Players++
	}
	place := [...]int{quiz.Near: 0, quiz.Wrong: 1, quiz.Right: 2}
	slices.SortStableFunc(groups, func(a, b Group) int {
		return cmp.Or(place[a.Unmarked]-place[b.Unmarked], b.Players-a.Players)
	})
	return groups
}

// Verdict is that of an answer to a finished round. It is near until a host has marked it.
func (n Night) Verdict(a Answer) quiz.Verdict {
	verdict, _ := verdicts(n.Programme[a.Turn].Task(), a)
	return verdict
}

func verdicts(task Task, a Answer) (verdict, unmarked quiz.Verdict) {
	if task.Credit(a) > 0 {
		verdict = quiz.Right
	}
	w, isWorded := task.(worded)
	if !isWorded {
		return verdict, verdict
	}
	if w.takes(a.Text) {
		unmarked = quiz.Right
	} else if w.key.IsNear(a.Text) {
		unmarked = quiz.Near
	}
	if _, ruled := w.Rulings[a.Text]; !ruled {
		verdict = unmarked
	}
	return verdict, unmarked
}

// MarkedTurns lists the finished rounds that stand, and have answers in players' own words.
func (s Sheet) MarkedTurns() (turns []int) {
	for turn, round := range s.Night.Programme[:s.Night.Turn()] {
		if round.Kind == Worded && !s.Night.IsVoid(turn) && len(s.Turn(turn)) > 0 {
			turns = append(turns, turn)
		}
	}
	return turns
}

// WrongAnswers lists those to the finished round of a number.
func (s Sheet) WrongAnswers(number int) ([]Group, error) {
	turn, err := s.Night.finishedTurn(number)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(s.Groups(turn), func(g Group) bool { return g.Verdict == quiz.Right }), nil
}
