// Package outbox posts a message once, through lost answers and crashes.
package outbox

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
)

// A Letter is a message for a channel.
type Letter struct {
	chat.Message
	Channel ids.ID
	// Nonce has at most 25 characters, and is this letter's alone.
	Nonce    string
	Pass     *gate.Pass
	Priority gate.Priority
	// InDoubt says that an earlier try may have posted the letter. Discord knows
	// a nonce for only a few minutes, so it is looked for among the channel's messages.
	InDoubt bool
	// Reword, if set, words the message again once all waiting is done, so that a countdown in it is true.
	Reword func(hasFiles bool) (chat.Message, error)
	// Waiting, if set, ends the wait for a turn.
	Waiting context.Context
}

// A Receipt says what came of a letter.
type Receipt struct {
	ID ids.ID
	// FilesRefused is why the text went alone, if it did.
	FilesRefused error
}

// Nonce names one message of a night, a schedule or a channel.
func Nonce(of ids.ID, number int64) string { return of.Short() + "-" + strconv.FormatInt(number, 36) }

// Post posts a letter unless it is there already. If Discord objects to it with its files, the text goes alone.
func Post(ctx context.Context, link chat.Link, l Letter) (r Receipt, err error) {
	r.ID, err = l.find(ctx, link)
	if r.ID != 0 || err != nil {
		return r, err
	}
	r.ID, err = l.send(ctx, link)
	if chat.Final(err) && len(l.Files) > 0 {
		l.Files, r.FilesRefused = nil, err
		r.ID, err = l.send(ctx, link)
	}
	return r, err
}

func (l Letter) find(ctx context.Context, link chat.Link) (ids.ID, error) {
	if !l.InDoubt {
		return 0, nil
	}
	if err := l.Pass.Request(ctx, l.Priority); err != nil {
		return 0, err
	}
	id, err := link.Find(ctx, l.Channel, l.Nonce)
	if chat.Final(err) {
		return 0, nil
	}
	return id, err
}

// send draws first, so that the request goes out when its turn has come.
func (l Letter) send(ctx context.Context, link chat.Link) (ids.ID, error) {
	m, release, err := l.Drawn(ctx, l.Pass)
	if err != nil {
		return 0, err
	}
	defer release()
	if err := l.Pass.Request(cmp.Or(l.Waiting, ctx), l.Priority); err != nil {
		return 0, err
	}
	if files := m.Files; l.Reword != nil {
		m, err = l.Reword(len(files) > 0)
		m.Files = files
	}
	if err != nil {
		return 0, err
	}
	return link.Post(ctx, l.Channel, l.Nonce, m)
}

// Edit replaces a message, once its turn to make a request has come. Discord does not promise that
// an edited card can keep a file that it has already, so after a refusal the file is sent again.
func Edit(ctx context.Context, link chat.Link, pass *gate.Pass, channel, id ids.ID, m chat.Message) error {
	if m.KeepFiles {
		err := link.Edit(ctx, channel, id, m)
		if !errors.Is(err, chat.ErrRefused) || len(m.Files) == 0 {
			return err
		}
	}
	m.KeepFiles = false
	m, release, err := m.Drawn(ctx, pass)
	if err != nil {
		return err
	}
	defer release()
	return link.Edit(ctx, channel, id, m)
}
