package night

import (
	"math/rand/v2"
	"slices"
	"time"

	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
)

const (
	// lessonLife is how long a server is taken to remember a lesson.
	lessonLife = 28 * 24 * time.Hour
	// minutesALesson gives a new server's night fewer puzzles, or it would be all lessons.
	minutesALesson = 7
	// A night opens with one question that is only counting, or with two if it is this long.
	minutesForTwoCounts = 25
)

// playing stands for the poser of a played round.
const playing = "play"

// A Format is one kind of round: a sort of question about a puzzle or a game, or that game played.
type Format struct {
	Puzzle string `json:"puzzle"`
	Poser  string `json:"poser"`
}

// Format returns the kind of round that this is.
func (r Round) Format() Format { return Format{r.Puzzle, r.Poser} }

// A History is what a server has had at its nights, and when it last did.
type History struct {
	Played map[Format]time.Time
	Taught map[string]time.Time
	// Quiz has the first questions of the night's quiz, those that the server has not been asked first.
	Quiz []quiz.Stored
}

// A Plan is the kinds of round that a night is made of. It is quick to make, and
// is stored with the night, whose rounds are dealt from it one by one.
type Plan struct {
	Seed uint64 `json:"seed"`
	// Timed nights run to their minutes, so their number of rounds is not known ahead.
	Timed bool `json:"timed,omitempty"`
	// Counting questions open the night. Then Thinking ones take turns, as do the
	// Games, of which the first is the final's.
	Counting []Format `json:"counting,omitempty"`
	Thinking []Format `json:"thinking,omitempty"`
	Games    []Format `json:"games,omitempty"`
	// Lessons has each puzzle that is taught before its first round, by playing or by a practice question.
	Lessons []Format `json:"lessons,omitempty"`
	// Quiz takes the place of the questions. It is a copy, so that no edit changes the night.
	Quiz []quiz.Stored `json:"quiz,omitempty"`
}

// NewPlan keeps about two thirds of the formats, those that the server has
// waited longest for, and of those only as many as it has time to teach.
func NewPlan(seed uint64, kinds puzzles.Kinds, s Settings, past History, now time.Time) Plan {
	plan := Plan{Seed: seed, Quiz: past.Quiz}
	games, counting, thinking := formats(kinds, s.Puzzle)
	if s.NoGames {
		games = nil
	}
	if plan.Quiz != nil {
		counting, thinking = nil, nil
	}
	share := func(all []Format) int {
		// One puzzle has too few formats to spare any.
		if s.Puzzle != "" {
			return len(all)
		}
		return (2*len(all) + 1) / 3
	}
	counts := min(2, 1+s.Minutes/minutesForTwoCounts)
	if s.Level > puzzles.Easy {
		counts = 0
	}
	groups := []struct {
		from []Format
		into *[]Format
		most int
	}{
		{games, &plan.Games, share(games)},
		{counting, &plan.Counting, counts},
		{thinking, &plan.Thinking, share(thinking)},
	}

	rng := rand.New(rand.NewPCG(seed, 0))
	for _, g := range groups {
		puzzles.Shuffle(rng, g.from)
		slices.SortStableFunc(g.from, func(a, b Format) int { return past.Played[a].Compare(past.Played[b]) })
	}
	mostLessons := (s.Minutes + minutesALesson - 1) / minutesALesson
	// The groups pick in turn, so that none takes all the lessons.
	for i := range max(len(games), len(counting), len(thinking)) {
		for _, g := range groups {
			if i >= len(g.from) || len(*g.into) == g.most {
				continue
			}
			f := g.from[i]
			if _, planned := plan.lesson(f.Puzzle); s.Practice && !planned &&
				now.Sub(past.Taught[f.Puzzle]) > lessonLife {
				if len(plan.Lessons) >= mostLessons {
					continue
				}
				plan.Lessons = append(plan.Lessons, lessonFor(f.Puzzle, kinds))
			}
			*g.into = append(*g.into, f)
		}
	}
	return plan
}

func lessonFor(puzzle string, kinds puzzles.Kinds) Format {
	if game, _ := kinds.Games().Find(puzzle); game.Journey != nil {
		return Format{puzzle, playing}
	}
	return Format{puzzle, kinds.Posers(puzzle)[0].Name}
}

// formats lists those of one puzzle or game, or with no name of all. A game is played
// only if it has a question, which a simple one has not.
func formats(kinds puzzles.Kinds, only string) (games, counting, thinking []Format) {
	add := func(puzzle string, posers []puzzles.Poser) {
		for _, poser := range posers {
			if poser.Counting {
				counting = append(counting, Format{puzzle, poser.Name})
			} else {
				thinking = append(thinking, Format{puzzle, poser.Name})
			}
		}
	}
	for _, kind := range kinds {
		whole := only == "" || only == kind.Name
		if whole {
			add(kind.Name, kind.Posers)
		}
		for _, game := range kind.Games {
			if len(game.Posers) > 0 && (whole || only == game.Name) {
				add(game.Name, game.Posers)
				games = append(games, Format{game.Name, playing})
			}
		}
	}
	return games, counting, thinking
}

// lesson says how a puzzle is to be taught, if it is.
func (plan Plan) lesson(puzzle string) (Format, bool) {
	i := slices.IndexFunc(plan.Lessons, func(f Format) bool { return f.Puzzle == puzzle })
	if i < 0 {
		return Format{}, false
	}
	return plan.Lessons[i], true
}

// Outline gives a new night its plan and all its rounds, of which only a pack's
// own are dealt. It is quick at any length.
func (n Night) Outline(seed uint64, kinds puzzles.Kinds, past History) Night {
	s := n.Settings
	if len(n.Programme) > 0 {
		// A pack is played as written, with no lessons.
		s.Practice = false
		n.Plan = NewPlan(seed, kinds, s, past, n.Began)
		n.Programme = n.Plan.chooseRandom(n.Programme, s)
		return n
	}
	n.Plan = NewPlan(seed, kinds, s, past, n.Began)
	n.Plan.Timed = true
	n.Programme = n.fillTime(0)
	// A quick room must not be led into old questions that nobody was told of.
	if unasked := n.Unasked(); unasked >= n.Programme.FromQuiz() {
		n.Plan.Quiz = n.Plan.Quiz[:unasked]
	}
	return n
}

// MostFromQuiz is more questions than the quickest room gets through.
func (s Settings) MostFromQuiz() int { return 3 * s.Minutes }

// Unasked counts the questions at the start of the night's quiz that were new to the server.
func (n Night) Unasked() int {
	if i := slices.IndexFunc(n.Plan.Quiz, func(q quiz.Stored) bool { return q.Asked }); i >= 0 {
		return i
	}
	return len(n.Plan.Quiz)
}

// chooseRandom gives a pack's random rounds their questions, which grow harder through the pack.
func (plan Plan) chooseRandom(pack Programme, s Settings) Programme {
	pack, chosen := slices.Clone(pack), 0
	for turn := range pack {
		if r := &pack[turn]; r.Puzzle == "" {
			planned := s.planned(inTurn(plan.Thinking, chosen), puzzles.Easy+puzzles.Level(3*turn/len(pack)))
			r.Puzzle, r.Poser, r.Level, r.Question = planned.Puzzle, planned.Poser, planned.Level, planned.Question
			chosen++
		}
	}
	return pack
}

func inTurn(formats []Format, i int) Format { return formats[i%len(formats)] }
