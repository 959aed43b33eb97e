package night

import (
	"cmp"
	"slices"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/quiz"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// Settings are a host's choices.
type Settings struct {
	// Language is that of the night's public messages and questions.
	Language words.Language `json:"language,omitempty"`
	Minutes  int            `json:"minutes"`
	// Seconds is each question's time. Zero fits it to the question.
	Seconds int `json:"seconds,omitempty"`
	// Level is zero for rounds that grow harder.
	Level puzzles.Level `json:"level,omitempty"`
	// Puzzle is empty for all of them.
	Puzzle     string `json:"puzzle,omitempty"`
	Teams      int    `json:"teams,omitempty"`
	SpeedBonus bool   `json:"speed_bonus"`
	Practice   bool   `json:"practice"`
	// NoGames leaves out the played rounds.
	NoGames bool `json:"no_games,omitempty"`
	// Quiz is the server's that the questions come from, if any, and QuizName what it was called when chosen.
	Quiz     ids.ID `json:"quiz,omitempty"`
	QuizName string `json:"quiz_name,omitempty"`
	// TextOnly is for a channel where the bot may not attach files.
	TextOnly bool `json:"text_only,omitempty"`
}

// A Round is a question in its place in the evening.
type Round struct {
	// Number counts the scored rounds from 1. It is zero for practice.
	Number   int              `json:"number"`
	Kind     Kind             `json:"kind"`
	Puzzle   string           `json:"puzzle"`
	Level    puzzles.Level    `json:"level,omitempty"`
	Question puzzles.Question `json:"question"`
	// Board is set for a played round, whose Question holds only its time.
	Board *Board `json:"board,omitempty"`
	// Poser names the sort of a generated question.
	Poser string `json:"poser,omitempty"`
	// Undealt rounds are only planned: their Question and Board are still empty but for the time.
	Undealt bool `json:"undealt,omitempty"`
	// Accepted answers count as right, beside the question's own.
	Accepted []string `json:"accepted,omitempty"`
	// Rulings say of the entries that a host has marked whether they are right.
	Rulings map[string]bool `json:"rulings,omitempty"`
	// FromQuiz is the number of its question in the night's quiz, and Photo the id of its uploaded picture.
	FromQuiz int    `json:"from_quiz,omitempty"`
	Photo    ids.ID `json:"photo,omitempty"`
	// TyposOK forgives one slip in a long word.
	TyposOK bool `json:"typos_ok,omitempty"`
	// Lenient rounds are those of nights up to format 12.
	Lenient bool `json:"lenient,omitempty"`
	// Title is the pack's, on its first round, so that it goes wherever the pack goes.
	Title string `json:"title,omitempty"`
	// FirstSteps puts the first steps of the game's journey before the round, as its lesson.
	FirstSteps bool `json:"first_steps,omitempty"`
	// Final doubles the points.
	Final bool `json:"final,omitempty"`
	// Standings follow this round's reveal.
	Standings bool `json:"standings,omitempty"`
}

// Practice reports whether the round follows its puzzle's lesson and gives no points.
func (r Round) Practice() bool { return r.Number == 0 }

// HasLesson reports whether the round's puzzle is taught just before it.
func (r Round) HasLesson() bool { return r.lessonTime() > 0 }

func (r Round) lessonTime() time.Duration {
	switch {
	case r.FirstSteps:
		return firstStepsTime
	case r.Practice():
		return lessonTime
	}
	return 0
}

// ownQuestion stands for the puzzle's name in a question that the host wrote.
const ownQuestion = "question"

// Own reports whether the host wrote the question, which is then about no puzzle.
func (r Round) Own() bool { return r.Puzzle == ownQuestion }

// Time is how long the question is open.
func (r Round) Time() time.Duration { return time.Duration(r.Question.Seconds) * time.Second }

// span is the time from the round's first message to the next round's.
func (r Round) span() time.Duration {
	// Posting the answer and the next round takes about half a second more.
	span := r.Time() + Grace + time.Second/2 + r.revealTime() + r.lessonTime()
	if r.Standings {
		span += standingsTime
	}
	return span
}

// A Programme is a night's rounds in order.
type Programme []Round

// Title is the host's name for the night, as plain text, if it has one.
func (p Programme) Title() string {
	if len(p) == 0 {
		return ""
	}
	return p[0].Title
}

// Scored counts the rounds that give points.
func (p Programme) Scored() int {
	for _, r := range slices.Backward(p) {
		if !r.Practice() {
			return r.Number
		}
	}
	return 0
}

// Has reports whether any round is of a kind.
func (p Programme) Has(kind Kind) bool {
	return slices.ContainsFunc(p, func(r Round) bool { return r.Kind == kind })
}

// FromQuiz counts the rounds that come from a server's quiz.
func (p Programme) FromQuiz() (n int) {
	for _, r := range p {
		n += min(r.FromQuiz, 1)
	}
	return n
}

// Puzzles names the puzzles in the order in which they first appear.
func (p Programme) Puzzles() []string {
	var names []string
	for _, r := range p {
		if r.Puzzle != "" && !r.Own() && !slices.Contains(names, r.Puzzle) {
			names = append(names, r.Puzzle)
		}
	}
	return names
}

// RunningTime is from the lobby to the podium, if no round closes early.
func (p Programme) RunningTime() time.Duration { return LobbyTime + p.span() }

func (p Programme) span() (total time.Duration) {
	for _, r := range p {
		total += r.span()
	}
	return total
}

// addStandings puts standings after the last round, if by then another quarter
// of an hour has gone by, and returns the time that this adds.
func (p Programme) addStandings(elapsed time.Duration) time.Duration {
	const every = 15 * time.Minute
	due := int(elapsed / every)
	for _, r := range p {
		if r.Standings {
			due--
		}
	}
	if due <= 0 || p[len(p)-1].Standings {
		return 0
	}
	p[len(p)-1].Standings = true
	return standingsTime
}

// Pack turns a host's file into a programme, whose generated rounds are not dealt yet.
func (s Settings) Pack(pack quiz.Pack) (p Programme) {
	for i, item := range pack.Items {
		round := s.roundOf(item)
		round.Number = i + 1
		p.addStandings(p.RunningTime())
		p = append(p, round)
	}
	p[0].Title = pack.Title
	return p
}

func (s Settings) roundOf(item quiz.Item) Round {
	switch item.Source {
	case quiz.Written:
		return s.OwnRound(quiz.Stored{Question: item.Own})
	case quiz.Random:
		return s.planned(Format{}, puzzles.Medium)
	case quiz.Game:
		round := plannedGame(item.Puzzle, cmp.Or(item.Level, s.Level, puzzles.Medium))
		round.Board.Code, round.Board.Description = item.Code, item.Description
		return round
	}
	round := Round{Puzzle: item.Puzzle}
	round.ask(item.Question)
	round.Question.Seconds = cmp.Or(s.Seconds, item.Question.Seconds)
	return round
}

// OwnRound asks a host's question. It has no number yet.
func (s Settings) OwnRound(q quiz.Stored) Round {
	round := Round{Puzzle: ownQuestion, FromQuiz: q.Number, Photo: q.Photo, TyposOK: q.TyposOK}
	if len(q.Answers) > 1 {
		round.Accepted = q.Answers[1:]
	}
	round.ask(q.Posed())
	if q.Closest {
		round.Kind = Closest
	}
	round.Question.Seconds = cmp.Or(s.Seconds, round.Question.Seconds)
	return round
}
