package runner

import (
	"context"
	"errors"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
)

// choreRetry is longer than the link waits for an answer, so that a request whose
// answer was lost has had its effect by the next try.
const choreRetry = 2 * time.Minute

// doChore does a chore, and stores when it is due again. No night waits for one.
func (c *calendar) doChore(ctx context.Context, chore store.Chore) {
	var again time.Time
	err := fault.Catch(func() (err error) {
		again, err = c.tryChore(ctx, chore)
		return err
	})
	switch {
	case ctx.Err() != nil:
		return
	case chat.Final(err):
		c.cfg.Log.Info("Discord refused a chore", "chore", chore.Kind, "server", chore.Guild, "error", err)
	case err != nil:
		c.cfg.Log.Warn("can't do a chore yet", "chore", chore.Kind, "server", chore.Guild, "error", err)
		again = time.Now().Add(choreRetry)
	}
	if err := c.cfg.Store.FinishChore(ctx, chore, again); err != nil {
		_ = chat.Sleep(ctx, choreRetry)
	}
}

// tryChore returns the zero time for a chore that need not be done again.
func (c *calendar) tryChore(ctx context.Context, chore store.Chore) (again time.Time, err error) {
	if id, ok := chore.Kind.Podium(); ok {
		return c.correctPodium(ctx, id)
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
func (r *Runner) correctPodium(ctx context.Context, id int64) (again time.Time, err error) {
	n, err := r.cfg.Store.Night(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return again, nil
	case err == nil && n.Phase != night.Over:
		// The podium is on its way, perhaps with the scores of a moment ago.
		return time.Now().Add(time.Second), nil
	case err != nil || n.Podium == 0:
		return again, err
	}
	m, err := r.messages.Announcement(ctx, n)
	if err != nil {
		return again, err
	}
	if err := r.PassFor(n).Request(ctx, gate.Reporting); err != nil {
		return again, err
	}
	return again, r.cfg.Link.Edit(ctx, chat.ID(n.Channel), chat.ID(n.Podium), m)
}

// upkeep makes a request about a server's events or roles, after all that players are waiting for.
func (r *Runner) upkeep(ctx context.Context, server chat.ID, call func() error) error {
	if err := r.cfg.Gate.ForServer(int64(server)).Request(ctx, gate.Upkeep); err != nil {
		return err
	}
	return call()
}

// lookUp is upkeep for a request with an answer about something.
func lookUp[T any](ctx context.Context, r *Runner, server, about chat.ID, call func(context.Context, chat.ID) (T, error)) (found T, err error) {
	err = r.upkeep(ctx, server, func() (err error) {
		found, err = call(ctx, about)
		return err
	})
	return found, err
}

// postOnce posts a message unless the channel has had one with its first line in
// the last two days, as after a lost answer or a crash. If Discord objects to
// the files, the text goes alone.
func (r *Runner) postOnce(ctx context.Context, guild, channel int64, nonce string, m chat.Message) error {
	pass := r.cfg.Gate.ForServer(guild)
	if err := pass.Request(ctx, gate.Routine); err != nil {
		return err
	}
	recent, err := r.cfg.Link.Recent(ctx, chat.ID(channel), time.Now().Add(-48*time.Hour))
	if err != nil && !chat.Final(err) {
		return err
	}
	heading, _, _ := strings.Cut(m.Content, "\n")
	for _, sent := range recent {
		if strings.HasPrefix(sent.Content, heading+"\n") {
			return nil
		}
	}
	err = r.postDrawn(ctx, pass, channel, nonce, m)
	if chat.Final(err) && len(m.Files) > 0 {
		m.Files = nil
		err = r.postDrawn(ctx, pass, channel, nonce, m)
	}
	return err
}

// postDrawn draws first, so that the request goes out when its turn has come.
func (r *Runner) postDrawn(ctx context.Context, pass *gate.Pass, channel int64, nonce string, m chat.Message) error {
	m, release, err := m.Drawn(ctx, pass)
	if err != nil {
		return err
	}
	defer release()
	if err := pass.Request(ctx, gate.Routine); err != nil {
		return err
	}
	_, err = r.cfg.Link.Post(ctx, chat.ID(channel), nonce, m)
	return err
}

// unlessGone is for a request about an event, a role or a member that may have been removed.
func unlessGone(err error) error {
	if errors.Is(err, chat.ErrGone) {
		return nil
	}
	return err
}
