package gate

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/internal/ids"
)

// A Pass takes the work of one request, or of one night, through the gate.
type Pass struct {
	gate *Gate
	owner
	// isUser is false for the bot's own work, which is never refused.
	isUser bool
	// depth counts the uses of a user's pass, which nest. Only one goroutine has such a pass.
	depth int
}

// ForUser makes the pass for one request. A user outside any server counts as a server of their own.
func (g *Gate) ForUser(server, user ids.ID) *Pass {
	return &Pass{gate: g, owner: owner{cmp.Or(server, user), user}, isUser: true}
}

// ForNight makes the pass for a night, which takes turns with its server's members.
func (g *Gate) ForNight(server, night ids.ID) *Pass {
	return &Pass{gate: g, owner: owner{server, night}}
}

// ForRaces makes the pass that all of a server's races share, since anyone may start them.
func (g *Gate) ForRaces(server ids.ID) *Pass { return g.ForNight(server, -1) }

// ForServer makes the pass for a server's chores.
func (g *Gate) ForServer(server ids.ID) *Pass { return g.ForNight(server, -2) }

// Shared is the pass for work that a request begins on behalf of its whole server.
func (p *Pass) Shared() *Pass { return p.gate.ForServer(p.server) }

// Admit counts a user's request until done is called, which it must be even
// after a refusal. Whoever has too many in hand gets a *puzzles.Mistake.
func (p *Pass) Admit() (done func(), refusal error) {
	return func() { p.gate.answering.leave(p.owner) }, p.gate.answering.enter(p.owner)
}

// beginWork is Admit for more than Short work. It counts a request once,
// however deeply its uses nest.
func (p *Pass) beginWork() (done func(), refusal error) {
	if !p.isUser {
		return func() {}, nil
	}
	p.depth++
	if p.depth == 1 {
		refusal = p.gate.working.enter(p.owner)
	}
	return func() {
		p.depth--
		if p.depth == 0 {
			p.gate.working.leave(p.owner)
		}
	}, refusal
}

// Do runs work in its turn. The work must not use the gate, nor wait for the
// network, nor outside the Query lane for the database. What it returns should
// be small. A user who has too much work in hand gets a *puzzles.Mistake.
func Do[T any](ctx context.Context, p *Pass, lane Lane, work func() (T, error)) (none T, err error) {
	if lane == Long || lane == Huge {
		done, refusal := p.beginWork()
		defer done()
		if refusal != nil {
			return none, refusal
		}
	}
	turn, err := p.borrow(ctx, p.gate.lanes[lane], claim{amount: 1, isLong: lane == Long})
	if err != nil {
		return none, err
	}
	defer turn.end()
	return work()
}

// Hold waits until there is room for a download, and keeps that room until
// release is called. Do may follow while it lasts. It refuses as Do does.
func (p *Pass) Hold(ctx context.Context, bytes int64) (release func(), err error) {
	done, err := p.beginWork()
	var room *loan
	if err == nil {
		room, err = p.borrow(ctx, p.gate.downloads, claim{amount: bytes})
	}
	if err != nil {
		done()
		return nil, err
	}
	return func() {
		room.end()
		done()
	}, nil
}

// Make runs Short or Long work that makes files. The bytes that it reports stay
// counted until release is called, once they are uploaded. It never refuses,
// since the reply is already out, but Long files that wait count as work in hand.
func (p *Pass) Make(ctx context.Context, lane Lane, work func() (bytes int64, err error)) (release func(), err error) {
	// The size is known only afterwards, so it starts with room for a large file of its kind.
	uploads, estimate := p.gate.smallUploads, int64(256<<10)
	if lane == Long {
		uploads, estimate = p.gate.largeUploads, 2<<20
		done, _ := p.beginWork()
		defer done()
	}
	room, err := p.borrow(ctx, uploads, claim{amount: estimate})
	if err != nil {
		return nil, err
	}
	bytes, err := Do(ctx, p, lane, work)
	if err != nil {
		room.end()
		return nil, err
	}
	room.resize(bytes)
	return room.end, nil
}

// Request returns when the caller may make one request to Discord with the bot's token.
func (p *Pass) Request(ctx context.Context, priority Priority) error {
	slot, err := p.gate.requests.borrow(ctx, p.owner, claim{amount: 1, priority: priority})
	if err == nil {
		time.AfterFunc(p.gate.requestTime, slot.end)
	}
	return err
}

// borrow words a user's wait that ran out of time.
func (p *Pass) borrow(ctx context.Context, from *queue, c claim) (*loan, error) {
	l, err := from.borrow(ctx, p.owner, c)
	if p.isUser && errors.Is(err, context.DeadlineExceeded) {
		return nil, busy()
	}
	return l, err
}
