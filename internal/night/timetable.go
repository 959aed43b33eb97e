package night

import (
	"cmp"
	"slices"
	"time"

	"puzzlebot/puzzles"
)

const (
	// readingSeconds are added to a practice question, for a look back at the lesson.
	readingSeconds = 10
	// A short night keeps to easier questions and games, which are quicker.
	minutesAQuestionLevel, minutesAGameLevel = 3, 8
	usualQuestion                            = time.Minute
	// roundingError is about how far the last round to fit can take a night past its time.
	roundingError = 45 * time.Second
)

// planned makes an undealt round, with the time that such a round usually has.
func (s Settings) planned(f Format, level puzzles.Level) Round {
	level = cmp.Or(s.Level, level)
	if f.Poser == playing {
		return plannedGame(f.Puzzle, level)
	}
	seconds := cmp.Or(s.Seconds, puzzles.ByLevel(level, 40, 55, 70))
	return Round{
		Number: 1, Kind: Choice, Puzzle: f.Puzzle, Poser: f.Poser, Level: level, Undealt: true,
		Question: puzzles.Question{Seconds: seconds},
	}
}

func plannedGame(game string, level puzzles.Level) Round {
	return Round{
		Number: 1, Kind: Played, Puzzle: game, Poser: playing, Level: level, Undealt: true,
		Question: puzzles.Question{Seconds: int(PlayedTime(level).Seconds())}, Board: &Board{Game: game},
	}
}

// A timetable adds planned rounds to a programme until the night's time is full.
type timetable struct {
	plan     Plan
	settings Settings
	rounds   Programme
	// used is the time that the rounds take, with the lobby, and played the games' part of it.
	used, played time.Duration
	// questions and games count the scored rounds.
	questions, games int
	// level is that of the last question, which the next one is never below.
	level  puzzles.Level
	asked  map[Format]int
	taught []string
}

// fillTime keeps the programme's first rounds, and plans the rest anew. Time
// that was saved by closing early goes to more rounds.
func (n Night) fillTime(keep int) Programme {
	t := timetable{plan: n.Plan, settings: n.Settings, used: LobbyTime, level: puzzles.Easy, asked: map[Format]int{}}
	var offered, saved time.Duration
	for turn, r := range n.Programme[:keep] {
		var early time.Duration
		if turn < n.Turn() {
			early = n.Finished[turn].Saved()
			offered, saved = offered+r.Time(), saved+early
		}
		t.record(r, early)
	}
	final, length := t.final(), n.Settings.length()
	// A room that has been quick will be so in the last two rounds too. If it is not, the night runs a little over.
	likelySaved := func(of time.Duration) time.Duration {
		return time.Duration(float64(of) * float64(saved) / float64(max(offered, 1)))
	}
	length += likelySaved(usualQuestion) + min(likelySaved(final.Time()), max(0, length/10-roundingError))

	// A round is taken if the night then ends nearer to its time than without it.
	fits := func(r Round) bool {
		ending := t.withLesson(final)
		if r.Puzzle == final.Puzzle {
			ending = Programme{final}
		}
		return t.used+t.withLesson(r).span()+ending.span()-r.span()/2 <= length
	}
	for {
		// Where there is no time for another lesson, there may be for a puzzle that is known.
		choices := t.choices(length-final.span(), n.Settings.length()/3-final.span())
		i := slices.IndexFunc(choices, fits)
		if i < 0 {
			break
		}
		t.add(choices[i])
	}
	t.add(t.final())
	return t.rounds
}

func (s Settings) length() time.Duration { return time.Duration(s.Minutes) * time.Minute }

// hardest is the top level of a night that has so many minutes for each.
func (s Settings) hardest(minutesALevel int) puzzles.Level {
	return min(puzzles.Hard, puzzles.Level(max(1, s.Minutes/minutesALevel)))
}

// final is a game, unless the night has none.
func (t *timetable) final() (r Round) {
	if formats := slices.Concat(t.plan.Games, t.plan.Thinking); len(formats) > 0 {
		r = t.settings.planned(formats[0], t.settings.hardest(minutesAGameLevel))
	} else {
		r = t.fromQuiz()
	}
	r.Final = true
	return r
}

func (t *timetable) fromQuiz() Round {
	r := t.settings.OwnRound(t.plan.Quiz[t.questions])
	r.Number, r.Undealt = 1, true
	return r
}

// choices lists the rounds that could come next, the best first, given the time
// before the final and how much of that is for games. They grow harder by thirds of it.
func (t *timetable) choices(body, forGames time.Duration) (rounds []Round) {
	s := t.settings
	passed := func(at time.Duration) float64 { return float64(at-LobbyTime) / float64(max(body-LobbyTime, 1)) }
	level := puzzles.Easy + puzzles.Level(3*passed(t.used))
	var last Round
	if len(t.rounds) > 0 {
		last = t.rounds[len(t.rounds)-1]
	}
	switch {
	case t.questions < len(t.plan.Counting):
		rounds = append(rounds, s.planned(t.plan.Counting[t.questions], puzzles.Easy))
	// Questions keep games apart, from each other and from the final.
	case len(t.plan.Games) > 0 && t.questions > 0 && last.Kind != Played:
		game := s.planned(inTurn(t.plan.Games, t.games+1), min(level, s.hardest(minutesAGameLevel)))
		due := float64(t.played+game.span()/2) <= float64(forGames)*passed(t.used+game.span()/2)
		if due && t.used+t.withLesson(game).span()+usualQuestion <= body {
			rounds = append(rounds, game)
		}
	}
	// With no game, the quiz's last question is kept for the final.
	if left := len(t.plan.Quiz) - t.questions; left > 1 || left == 1 && len(t.plan.Games) > 0 {
		return append(rounds, t.fromQuiz())
	} else if len(t.plan.Thinking) == 0 {
		return nil
	}
	// The question that has been asked least comes first, unless its puzzle has just had a round.
	staleness := func(f Format) int {
		if f.Puzzle == last.Puzzle {
			return 2*t.asked[f] + 3
		}
		return 2 * t.asked[f]
	}
	for _, f := range slices.SortedStableFunc(slices.Values(t.plan.Thinking), func(a, b Format) int {
		return staleness(a) - staleness(b)
	}) {
		rounds = append(rounds, s.planned(f, max(t.level, min(level, s.hardest(minutesAQuestionLevel)))))
	}
	return rounds
}

// withLesson is the round, with its lesson if its puzzle is still to be taught.
func (t *timetable) withLesson(r Round) Programme {
	f, planned := t.plan.lesson(r.Puzzle)
	if !planned || slices.Contains(t.taught, r.Puzzle) {
		return Programme{r}
	}
	if f.Poser == playing {
		r.FirstSteps = true
		return Programme{r}
	}
	practice := Settings{Seconds: t.settings.Seconds}.planned(f, puzzles.Easy)
	practice.Number = 0
	practice.Question.Seconds += readingSeconds
	return Programme{practice, r}
}

// add numbers a round, and puts standings before it if they are due.
func (t *timetable) add(r Round) {
	t.used += t.rounds.addStandings(t.used)
	r.Number = t.questions + t.games + 1
	for _, r := range t.withLesson(r) {
		t.record(r, 0)
	}
}

func (t *timetable) record(r Round, saved time.Duration) {
	t.rounds = append(t.rounds, r)
	t.used += r.span() - saved
	if r.HasLesson() {
		t.taught = append(t.taught, r.Puzzle)
	}
	switch {
	case r.Practice():
	case r.Kind == Played:
		t.games++
		t.played += r.span() - r.lessonTime() - saved
	default:
		t.questions++
		t.asked[r.Format()]++
		t.level = max(t.level, r.Level)
	}
}

// FixedLength reports whether the number of rounds is certain. In a timed night
// it follows the room's pace, unless the host has set each question's time.
func (n Night) FixedLength() bool { return !n.Plan.Timed || n.Settings.Seconds != 0 }
