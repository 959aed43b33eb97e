// Package night holds the rules of a puzzle night: its programme, its phases
// and its scores. It has no clock and no I/O. A Night is a value, each event is
// a method that returns the next Night, and every moment is by Discord's clock.
package night

import (
	"slices"
	"time"

	"puzzlebot/internal/ids"
)

// The fixed times and counts of an evening.
const (
	LobbyTime = 2 * time.Minute
	// Grace is an evening's Rules.Grace.
	Grace = 2 * time.Second
	// LongestStop ends a night that stands still, in a pause or an outage.
	LongestStop = time.Hour
	// SilentRounds in a row end a night that nobody plays.
	SilentRounds = 3

	lessonTime     = 25 * time.Second
	firstStepsTime = time.Minute
	revealTime     = 15 * time.Second
	standingsTime  = 20 * time.Second
	// noticeTime is how long a host who is typing may overlook a new message.
	noticeTime = 3 * time.Second
)

// A Phase is a stretch of a night that begins with one message.
type Phase string

// The phases. All but Over have a message.
const (
	Lobby     Phase = "lobby"
	Lesson    Phase = "lesson"
	Asking    Phase = "asking"
	Reveal    Phase = "reveal"
	Standings Phase = "standings"
	Podium    Phase = "podium"
	Over      Phase = "over"
)

// An Ending is why a night stops before its programme does.
type Ending string

// The endings.
const (
	ByHost Ending = "host"
	// Deserted follows SilentRounds with no answer.
	Deserted Ending = "deserted"
	// Abandoned follows a pause of LongestStop, and Stalled an outage that long.
	Abandoned Ending = "abandoned"
	Stalled   Ending = "stalled"
	// ShutOut means that the bot may not post in the channel.
	ShutOut Ending = "shut out"
	// Faulty means that a fault in the bot kept it from going on.
	Faulty Ending = "faulty"
)

// A Night is one evening, or one race, in one channel. It is stored as JSON, its programme apart.
type Night struct {
	ID      ids.ID `json:"id"`
	Guild   ids.ID `json:"guild"`
	Channel ids.ID `json:"channel"`
	// Schedule is the id of the schedule that started the night, if any.
	Schedule ids.ID    `json:"schedule,omitempty"`
	Began    time.Time `json:"began"`
	Contest  Contest   `json:"contest,omitempty"`
	Settings Settings  `json:"settings"`
	// Plan is what the programme's generated rounds are dealt from.
	Plan Plan `json:"plan,omitzero"`
	// Programme is dealt one round ahead of the night. A turn is a place
	// in it. Unlike a round's number, a turn counts practice questions too.
	Programme Programme `json:"-"`

	Phase Phase `json:"phase"`
	// Step counts the phases so far.
	Step  int   `json:"step"`
	Clock Clock `json:"clock"`
	// Automatic means that the phase began because a wait ran out, not at the host's word.
	Automatic bool `json:"unbidden,omitempty"`
	// Paused is when the host stopped the clock. It lasts from phase to phase.
	Paused time.Time `json:"paused,omitzero"`

	// Finished has the clock of each turn that takes no more answers.
	Finished []Clock `json:"sealed,omitempty"`
	// Voided lists the turns that give no points.
	Voided []int  `json:"struck,omitempty"`
	Ending Ending `json:"ending,omitempty"`

	// Podium is the id of that message, once it is posted, and Records are those that
	// its prizes went by. A change of scores words it again from them.
	Podium  ids.ID  `json:"podium,omitempty"`
	Records Records `json:"records,omitempty"`
}

// New opens a night's lobby.
func New(id, guild, channel ids.ID, s Settings, p Programme, now time.Time) Night {
	n := Night{ID: id, Guild: guild, Channel: channel, Began: now, Settings: s, Programme: p}
	return n.enter(Lobby, LobbyTime)
}

// Valid reports whether the phase fits the programme, which a damaged record's may not.
func (n Night) Valid() bool {
	switch n.Phase {
	case Lobby, Podium, Over:
		return n.Turn() <= len(n.Programme)
	case Lesson, Asking:
		return n.Turn() < len(n.Programme)
	case Reveal, Standings:
		return 0 < n.Turn() && n.Turn() <= len(n.Programme)
	}
	return false
}

// IsPaused reports whether the host has stopped the clock.
func (n Night) IsPaused() bool { return !n.Paused.IsZero() }

// Turn is that of the open question, or else of the next.
func (n Night) Turn() int { return len(n.Finished) }

// Open returns the round that is being asked, if any.
func (n Night) Open() (Round, bool) {
	if n.Phase != Asking {
		return Round{}, false
	}
	return n.Programme[n.Turn()], true
}

// Coming returns the next round to be asked, if any.
func (n Night) Coming() (Round, bool) {
	turn := n.Turn()
	if n.Phase == Asking {
		turn++
	}
	if n.Ending != "" || turn >= len(n.Programme) {
		return Round{}, false
	}
	return n.Programme[turn], true
}

// Played counts the scored rounds that are finished.
func (n Night) Played() int { return n.Programme[:n.Turn()].Scored() }

// IsVoid reports whether a turn is void.
func (n Night) IsVoid(turn int) bool { return slices.Contains(n.Voided, turn) }

// clockAt is the phase's clock, less any pause that is still going on at that moment.
func (n Night) clockAt(at time.Time) Clock { return n.Clock.without(n.Paused, at) }

// Deadline is when the phase's time is up, if the clock runs from now on.
func (n Night) Deadline(now time.Time) time.Time {
	c := n.clockAt(now)
	if c.Start.IsZero() {
		c.Start = now
	}
	return c.End()
}

// Accepts reports whether an answer made at that moment counts for the turn.
func (n Night) Accepts(turn int, made time.Time) bool {
	return n.Phase == Asking && turn == n.Turn() && made.Before(n.Deadline(made))
}
