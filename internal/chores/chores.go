// Package chores does what the bot does for a server unasked: it starts scheduled
// nights, and keeps Discord's events, posted boards and the champion's role up to date.
package chores

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/outbox"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/runner"
	"puzzlebot/internal/schedule"
	"puzzlebot/internal/store"
	"puzzlebot/words"
)

// Words are what the chores post.
type Words struct {
	// Reminder tells of a scheduled night that is near.
	Reminder func(schedule.Schedule) chat.Message
	// Missed tells of one that is too late to start, and of the series' next if any.
	Missed func(missed schedule.Schedule, next *schedule.Schedule) chat.Message
	// Event describes a schedule's next night for the server's list of events.
	Event func(schedule.Schedule) chat.Event
	// Today deals a server's daily puzzle if need be, and returns it as a board with no card yet.
	Today func(ctx context.Context, guild ids.ID) (board.Board, error)
	// Card is a board's as it stands, and Pings are the messages that follow its posting.
	Card  func(context.Context, board.Board) (chat.Message, error)
	Pings func(context.Context, board.Board) ([]chat.Message, error)
	// SeasonEnd shows a season's table.
	SeasonEnd func(words.Language, rank.Quarter, []rank.SeasonLine) chat.Message
	// Podium is that of a night that is over.
	Podium func(context.Context, night.Night) (chat.Message, error)
}

// Chores starts the schedules and chores of one shard when they are due, each
// in a goroutine, since any may have to wait for a slow channel.
type Chores struct {
	runner.Config
	nights  *runner.Runner
	servers chat.Servers
	words   Words

	tasks sync.WaitGroup
	// nextLook is when the database must be read again.
	nextLook time.Time
	// inHand has each job that is being done.
	inHand sync.Map
	// mornings counts the morning posts that are being made.
	mornings *semaphore.Weighted
}

// A job is a schedule, or else a server's chore.
type job struct {
	guild, schedule ids.ID
	chore           store.ChoreKind
}

// New makes the chores. None is done until Run is called.
func New(nights *runner.Runner, servers chat.Servers, words Words) *Chores {
	return &Chores{
		Config: nights.Config, nights: nights, servers: servers, words: words,
		mornings: semaphore.NewWeighted(morningsAtOnce),
	}
}

// Run does what is due until the context ends.
func (c *Chores) Run(ctx context.Context) {
	defer c.tasks.Wait()
	var failing bool
	for ctx.Err() == nil {
		err := c.check(ctx)
		if err != nil && !failing && ctx.Err() == nil {
			c.Log.Error("the chores stand still until the database is back", "error", err)
		}
		failing = err != nil
		_ = chat.Sleep(ctx, time.Second)
	}
}

// check is called each second, and reads the database at least once a minute.
func (c *Chores) check(ctx context.Context) error {
	now := time.Now().Round(0)
	if !c.Store.ChoreAsked() && now.Before(c.nextLook) {
		return nil
	}
	c.nextLook = now
	next := now.Add(time.Minute)
	schedules, err := c.Store.DueSchedules(ctx, next)
	if err != nil {
		return err
	}
	chores, err := c.Store.DueChores(ctx, next)
	if err != nil {
		return err
	}
	c.nextLook = next
	for _, s := range schedules {
		c.startIfDue(job{guild: s.Guild, schedule: s.ID}, s.Due, now, func() { c.attend(ctx, s) })
	}
	for _, chore := range chores {
		c.startIfDue(job{guild: chore.Guild, chore: chore.Kind}, chore.Due, now, func() { c.doChore(ctx, chore) })
	}
	return nil
}

func (c *Chores) startIfDue(j job, due, now time.Time, work func()) {
	if !c.Shard.Serves(j.guild) {
		return
	}
	// One that is in hand keeps this looking, and so shows whatever its work makes due.
	if due.Before(c.nextLook) {
		c.nextLook = due
	}
	if due.After(now) || !c.Link.Connected() {
		return
	}
	if _, busy := c.inHand.LoadOrStore(j, true); !busy {
		c.tasks.Go(func() {
			defer c.inHand.Delete(j)
			work()
		})
	}
}

// choreRetry is longer than the link waits for an answer, so that a request whose
// answer was lost has had its effect by the next try.
const choreRetry = 2 * time.Minute

// doChore does a chore, and stores when it is due again. No night waits for one.
func (c *Chores) doChore(ctx context.Context, chore store.Chore) {
	var again time.Time
	err := fault.Catch(func() (err error) {
		again, err = c.tryChore(ctx, chore)
		return err
	})
	switch {
	case ctx.Err() != nil:
		return
	case chat.Final(err):
		c.Log.Info("Discord refused a chore", "chore", chore.Kind, "server", chore.Guild, "error", err)
	case err != nil:
		c.Log.Warn("can't do a chore yet", "chore", chore.Kind, "server", chore.Guild, "error", err)
		again = time.Now().Add(choreRetry)
	}
	if err := c.Store.FinishChore(ctx, chore, again); err != nil {
		_ = chat.Sleep(ctx, choreRetry)
	}
}

// tryChore returns the zero time for a chore that need not be done again.
func (c *Chores) tryChore(ctx context.Context, chore store.Chore) (again time.Time, err error) {
	if id := chore.Kind.Subject(store.PodiumOf); id != 0 {
		return c.correctPodium(ctx, id)
	}
	if id := chore.Kind.Subject(store.CardOf); id != 0 {
		return c.keepCard(ctx, id)
	}
	switch chore.Kind {
	case store.EventsChore:
		again, err = c.keepEvents(ctx, chore.Guild)
	case store.MorningChore:
		again, err = c.keepMorning(ctx, chore.Guild)
	case store.SeasonChore:
		again, err = c.announceSeason(ctx, chore.Guild)
	case store.RoleChore:
		err = c.moveChampionRole(ctx, chore.Guild)
	}
	return again, err
}

// correctPodium words a posted podium again.
func (c *Chores) correctPodium(ctx context.Context, id ids.ID) (again time.Time, err error) {
	n, err := c.Store.Night(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return again, nil
	case err == nil && n.Phase != night.Over:
		// The podium is on its way, perhaps with the scores of a moment ago.
		return time.Now().Add(time.Second), nil
	case err != nil || n.Podium == 0:
		return again, err
	}
	m, err := c.words.Podium(ctx, n)
	if err != nil {
		return again, err
	}
	if err := c.PassFor(n).Request(ctx, gate.Reporting); err != nil {
		return again, err
	}
	return again, c.Link.Edit(ctx, n.Channel, n.Podium, m)
}

// server waits until all that players are waiting for has gone first, for one request about
// a server's events or roles. If the context ends meanwhile, so does that request.
func (c *Chores) server(ctx context.Context, guild ids.ID) chat.Servers {
	_ = c.Gate.ForServer(guild).Request(ctx, gate.Upkeep)
	return c.servers
}

// postOnce posts a card unless the channel has it already, as after a lost answer or a crash.
func (c *Chores) postOnce(ctx context.Context, guild, channel ids.ID, nonce string, m chat.Message) error {
	_, err := outbox.Post(ctx, c.Link, outbox.Letter{
		Message: m, Channel: channel, Nonce: nonce, InDoubt: true,
		Pass: c.Gate.ForServer(guild), Priority: gate.Routine,
	})
	return err
}
