package deduce

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/splay"
)

// A recipe says what boards to look for. Codes depend on every number in a
// game's recipe, and on the order in which random numbers are drawn.
type recipe struct {
	piles, cards, icons     int
	leastRounds, mostRounds int
	// mostSteps bounds the eliminations that a player must hold in mind to settle a pile.
	mostSteps int
	// spare is dealt if mostTries find no board that fits.
	spare string
}

const (
	candidates = 3
	mostTries  = 20_000
)

func gameRecipe(level puzzles.Level) recipe {
	return puzzles.ByLevel(level,
		recipe{piles: 3, cards: 3, icons: 2, leastRounds: 2, mostRounds: 2, mostSteps: 2,
			spare: "City States, Code of Laws, Lighting; Domestication, Medicine, Anatomy; Collaboration, Paper, " +
				"Compass = - - 2 2 - -"},
		recipe{piles: 4, cards: 3, icons: 3, leastRounds: 3, mostRounds: 3, mostSteps: 3,
			spare: "Navigation, Satellites, Classification; Reformation, Astronomy, Socialism; " +
				"Combustion, Colonialism, Coal; Computers, Chemistry, Bioengineering = - - - 1 6 5"},
		recipe{piles: 5, cards: 3, icons: 3, leastRounds: 4, mostRounds: 7, mostSteps: 4,
			spare: "Machinery, Ecology, Suburbia; Quantum Theory, Calendar, Writing; " +
				"Mass Media, Satellites, Mapmaking; Flight, Construction, Metalworking; " +
				"Astronomy, Lighting, Code of Laws = 3 8 - 7 - -"},
	)
}

// deal picks the best of a few good boards. The answer is drawn first, or the
// directions that are easiest to deduce would be the ones to guess.
func deal(code puzzles.Code) (string, error) {
	level, err := code.Level()
	if err != nil {
		return "", err
	}
	r, want := code.Rand(), gameRecipe(level)
	answer := want.drawAnswer(r)
	dealer := newDealer(r, want)
	best := puzzles.BestOf(candidates, mostTries, func() puzzles.Candidate[string] {
		p := dealer.draw(answer)
		if !want.fits(p) || differences(p.greedy(), answer) < 2 {
			return puzzles.Candidate[string]{}
		}
		return puzzles.Candidate[string]{Board: p.String(), Fit: true, Merit: p.interest()}
	})
	return cmp.Or(best, want.spare), nil
}

// drawAnswer gives no direction to more than two piles.
func (want recipe) drawAnswer(r *rand.Rand) (answer Setting) {
	directions := Directions()
	for pile, n := range r.Perm(2 * len(directions))[:want.piles] {
		answer[pile] = directions[n/2]
	}
	return answer
}

// A dealer draws boards on which each pile has its own colour, as in the real game.
type dealer struct {
	r       *rand.Rand
	want    recipe
	colours [][]splay.Card
	icons   []splay.Icon
}

func newDealer(r *rand.Rand, want recipe) dealer {
	// In a line of text, castles and factories look too alike to share a board.
	alike, absent := [...]splay.Icon{splay.Castle, splay.Factory}, r.IntN(2)
	icons := []splay.Icon{alike[1-absent], splay.Crown, splay.Leaf, splay.Lightbulb, splay.Clock}
	return dealer{r, want, splay.ColoursWithout(alike[absent]), icons}
}

// draw deals a board, and gives the totals that it shows when splayed as the answer says.
func (d dealer) draw(answer Setting) *puzzle {
	p, icons := &puzzle{piles: make([]dealtPile, 0, d.want.piles)}, drawFrom(d.r, d.icons, d.want.icons)
	slices.Sort(icons)
	for _, icon := range icons {
		p.totals = append(p.totals, Total{Icon: icon})
	}
	for _, colour := range drawFrom(d.r, d.colours, d.want.piles) {
		p.piles = append(p.piles, d.drawPile(colour, p.totals))
	}
	for i, total := range p.totals {
		p.totals[i].Count = p.count(answer, total.Icon)
	}
	return p
}

// drawPile looks for a pile whose directions the totals tell apart. It gives up
// after a few tries, since a colour may have none.
func (d dealer) drawPile(colour []splay.Card, totals []Total) (drawn dealtPile) {
	const tries = 12
	for range tries {
		drawn = newPile(drawFrom(d.r, colour, d.want.cards))
		if drawn.toldApartBy(totals) {
			break
		}
	}
	return drawn
}

// drawFrom shuffles n items to the front of a list, and returns a copy of them.
func drawFrom[T any](r *rand.Rand, list []T, n int) []T {
	for i := range n {
		j := i + r.IntN(len(list)-i)
		list[i], list[j] = list[j], list[i]
	}
	return slices.Clone(list[:n])
}

// mostTotal keeps the counting light.
const mostTotal = 9

// fits reports that the board has no shortcut, and needs the right number of
// rounds, no long deduction, and every one of its totals.
func (want recipe) fits(p *puzzle) bool {
	for i := range p.piles {
		if !p.piles[i].toldApartBy(p.totals) {
			return false
		}
	}
	if _, rounds := p.solve(); rounds < want.leastRounds || rounds > want.mostRounds {
		return false
	}
	for i, total := range p.totals {
		without := *p
		without.totals = slices.Delete(slices.Clone(p.totals), i, i+1)
		if _, rounds := without.solve(); rounds > 0 || total.Count == 0 || total.Count > mostTotal {
			return false
		}
	}
	return !slices.ContainsFunc(p.deductions(Setting{}), func(d deduction) bool {
		return len(d.steps) > want.mostSteps
	})
}

// toldApartBy reports that the pile adds something different to the totals in
// each direction. Two that added the same could both be ruled out at a glance,
// since only one answer fits.
func (p *dealtPile) toldApartBy(totals []Total) bool {
	differ := func(a, b splay.Direction) bool {
		return slices.ContainsFunc(totals, func(t Total) bool { return p.shows[a][t.Icon] != p.shows[b][t.Icon] })
	}
	return differ(splay.Left, splay.Right) && differ(splay.Left, splay.Up) && differ(splay.Right, splay.Up)
}

// interest is higher for more rounds of eliminations, since each builds on the
// one before, and lower for more icons to count.
func (p *puzzle) interest() int {
	const perRound = 4
	_, rounds := p.solve()
	points := perRound * rounds
	for _, total := range p.totals {
		points -= total.Count
	}
	return points
}

// greedy splays each pile in turn so as to come nearest to the totals at once.
func (p *puzzle) greedy() (s Setting) {
	for pile := range p.piles {
		trial, least := s, math.MaxInt
		for _, trial[pile] = range Directions() {
			off := 0
			for _, total := range p.totals {
				n := p.count(trial, total.Icon)
				off += puzzles.Abs(n - total.Count)
			}
			if off < least {
				s, least = trial, off
			}
		}
	}
	return s
}

func differences(a, b Setting) (piles int) {
	for pile := range a {
		if a[pile] != b[pile] {
			piles++
		}
	}
	return piles
}
