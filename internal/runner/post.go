package runner

import (
	"context"
	"errors"
	"strconv"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
)

// A post is one phase's message on its way to Discord.
type post struct {
	*live
	step  int
	since time.Time
	// inDoubt says that an earlier try, or the last process, may have posted it,
	// and searched that it has since been looked for.
	inDoubt, searched bool
	// textOnly is for a channel where the bot may not attach files.
	textOnly bool

	// message is kept once it is posted, in case the database will not yet record it.
	message       chat.ID
	before, after time.Time
	// shown is its countdown's status, with no deadline if that is not known.
	shown Status
}

func (p *post) send(ctx context.Context, s *state) error {
	m, err := p.compose(ctx, s)
	if err != nil {
		return err
	}
	if p.textOnly {
		m.Files = nil
	}
	if p.searched = p.inDoubt; p.inDoubt {
		p.shown.NoPicture = p.shown.NoPicture || len(m.Files) == 0
		if p.message, err = p.search(ctx, s, m); p.message != 0 || err != nil {
			return err
		}
	}
	err = p.sendOnce(ctx, s, m)
	if chat.Final(err) && len(m.Files) > 0 {
		// It may be only the pictures that Discord objects to.
		p.warn(ctx, "posting without the pictures", err)
		p.textOnly, m.Files = errors.Is(err, chat.ErrShutOut), nil
		err = p.sendOnce(ctx, s, m)
	}
	return err
}

func (p *post) compose(ctx context.Context, s *state) (chat.Message, error) {
	if hasCountdown(s.Night) {
		return p.messages.Countdown(s.Night, Status{}), nil
	}
	return p.messages.Announcement(ctx, s.Night)
}

// search looks for a message that may have been posted, since Discord knows its
// nonce for only a few minutes. It returns zero if it finds none.
func (p *post) search(ctx context.Context, s *state, m chat.Message) (chat.ID, error) {
	if err := p.pass.Request(ctx, gate.Reporting); err != nil {
		return 0, err
	}
	recent, err := p.cfg.Link.Recent(ctx, chat.ID(s.Channel), s.onDiscord(s.Began))
	if err != nil && !chat.Final(err) {
		return 0, err
	}
	p.after = time.Now()
	for _, sent := range recent {
		// A countdown's words change, but its first button is its own.
		sameButton := hasCountdown(s.Night) && len(sent.Routes) > 0 && sent.Routes[0].String() == m.Buttons[0][0].Route.String()
		if sameButton || sent.Content == m.Content {
			return sent.ID, nil
		}
	}
	return 0, nil
}

// sendOnce does all its waiting first, so that a countdown is true when it is sent.
func (p *post) sendOnce(ctx context.Context, s *state, m chat.Message) error {
	m, release, err := m.Drawn(ctx, p.pass)
	if err != nil {
		return err
	}
	defer release()
	priority := gate.Reporting
	if hasCountdown(s.Night) {
		priority = gate.Opening
	}
	if err := p.pass.Request(s.current, priority); err != nil {
		return err
	}
	var shown Status
	if hasCountdown(s.Night) {
		if shown, err = p.status(ctx, p.latest()); err != nil {
			return err
		}
		files := m.Files
		shown.NoPicture = len(files) == 0
		m = p.messages.Countdown(s.Night, shown)
		m.Files = files
	}
	p.before = time.Now()
	p.message, err = p.cfg.Link.Post(ctx, chat.ID(s.Channel), s.nonce(), m)
	p.after = time.Now()
	// A message that Discord finds by its nonce keeps the words of the earlier try.
	if !p.inDoubt {
		p.shown = shown
	}
	p.inDoubt = p.inDoubt || err != nil && !chat.Final(err)
	return err
}

// skew learns Discord's clock from the message's id, which was made some time
// during the post. In doubt Discord's clock is taken to be behind, which can
// only make a reveal late.
func (p *post) skew(known time.Duration) time.Duration {
	made := p.message.Time()
	least, most := made.Sub(p.after), made.Sub(p.before)+time.Millisecond
	if known < least || !p.inDoubt && known > most {
		return least
	}
	return known
}

func (s *state) nonce() string {
	if s.Reposted {
		return nonce(s.ID, int64(s.Step)) + "-2"
	}
	return nonce(s.ID, int64(s.Step))
}

// nonce names one message of a night or a schedule, so that posting it twice is harmless.
func nonce(id, number int64) string {
	return strconv.FormatInt(id, 36) + "-" + strconv.FormatInt(number, 36)
}

func hasCountdown(n night.Night) bool { return n.Phase == night.Lobby || n.Phase == night.Asking }
