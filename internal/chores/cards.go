package chores

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/internal/board"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/fault"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/outbox"
	"puzzlebot/internal/store"
)

// PostBoard opens a board, and posts its card unless that is out already. It returns the board that
// stands, and whether that is this one. After an error that may pass, a chore goes on trying.
func (c *Chores) PostBoard(ctx context.Context, b board.Board) (_ board.Board, isNew bool, err error) {
	b, isNew, err = c.Store.OpenBoard(ctx, b, time.Now())
	if err == nil && b.Card.Message == 0 && !b.IsClosed(time.Now()) {
		b, err = c.postCard(ctx, b, !isNew)
	}
	return b, isNew, err
}

func (c *Chores) postCard(ctx context.Context, b board.Board, inDoubt bool) (board.Board, error) {
	card, err := c.words.Card(ctx, b)
	if err != nil {
		return b, err
	}
	post := func(m chat.Message, number int) (outbox.Receipt, error) {
		return outbox.Post(ctx, c.Link, outbox.Letter{
			Message: m, Channel: b.Card.Channel, Nonce: outbox.Nonce(b.ID, int64(number)), InDoubt: inDoubt,
			Pass: c.Gate.ForServer(b.Guild), Priority: gate.Routine,
		})
	}
	receipt, err := post(card, 0)
	if chat.Final(err) {
		return b, cmp.Or(c.Store.LoseCard(ctx, b, time.Now()), err)
	} else if err != nil {
		return b, err
	}
	pings, err := c.words.Pings(ctx, b)
	if err != nil {
		return b, err
	}
	for i, ping := range pings {
		if _, err := post(ping, i+1); err != nil && !chat.Final(err) {
			return b, err
		}
	}
	// A card that was found may be older than the table, and may lack its picture.
	b.Card.Message, b.Card.TextOnly = receipt.ID, b.Card.TextOnly || receipt.FilesRefused != nil
	if !inDoubt {
		b.Card.Shown, b.Card.Pictured = b.Changes, len(card.Files) > 0 && !b.Card.TextOnly
	}
	return b, c.Store.SaveCard(ctx, b)
}

// keepCard brings a card up to date if that is due, and returns when to look again.
func (c *Chores) keepCard(ctx context.Context, id ids.ID) (again time.Time, err error) {
	b, err := c.Store.Board(ctx, id)
	switch now := time.Now(); {
	case err != nil:
	case b.Card.Message == 0 && b.IsClosed(now):
		return time.Time{}, nil
	case b.Card.Message == 0:
		b, err = c.postCard(ctx, b, true)
	case !b.NextEdit(now).IsZero() && !b.NextEdit(now).After(now):
		b, err = c.editCard(ctx, b)
	}
	if err != nil {
		return time.Time{}, fault.Unless(err, store.ErrNotFound)
	}
	return b.NextEdit(time.Now()), nil
}

// editCard waits behind all that nights need, and only then reads the table.
func (c *Chores) editCard(ctx context.Context, b board.Board) (board.Board, error) {
	pass := c.Gate.ForServer(b.Guild)
	if err := pass.Request(ctx, gate.Upkeep); err != nil {
		return b, err
	}
	b, err := c.Store.Board(ctx, b.ID)
	if err != nil {
		return b, err
	}
	closed := b.IsClosed(time.Now())
	m, err := c.words.Card(ctx, b)
	if err != nil {
		return b, err
	}
	m.KeepFiles = b.Card.Pictured && closed == b.Card.Closed
	err = outbox.Edit(ctx, c.Link, pass, b.Card.Channel, b.Card.Message, m)
	if chat.Final(err) && !errors.Is(err, chat.ErrGone) && len(m.Files) > 0 {
		m.Files, m.KeepFiles, b.Card.TextOnly = nil, false, true
		err = outbox.Edit(ctx, c.Link, pass, b.Card.Channel, b.Card.Message, m)
	}
	switch {
	case errors.Is(err, chat.ErrGone), errors.Is(err, chat.ErrShutOut):
		return b, cmp.Or(c.Store.LoseCard(ctx, b, time.Now()), err)
	case fault.Unless(err, chat.ErrRefused) != nil:
		// AutoMod's refusal of one name must not end the board.
		return b, err
	}
	b.Card.Shown, b.Card.Edited, b.Card.Closed = b.Changes, time.Now(), closed
	b.Card.Pictured = len(m.Files) > 0 && err == nil
	return b, c.Store.SaveCard(ctx, b)
}
