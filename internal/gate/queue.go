package gate

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"puzzlebot/internal/ids"
)

// halfLife is how quickly a queue forgets who has used it.
const halfLife = 10 * time.Second

// A queue lends out something that there is only so much of. The next loan goes
// to the server that has lately held it for the least time, and within that
// server to the member who has.
type queue struct {
	total int64
	// A server gets no more while it holds its share, unless it has used less than modestUse.
	share     int64
	modestUse time.Duration
	// allowance is the time for which anyone may have held it at no cost to their place.
	allowance time.Duration
	// mostLong is how much of the total Long work may hold.
	mostLong int64

	mu             sync.Mutex
	lent, lentLong int64
	waiting        []*loan
	// accounts has each server under its id with member zero, and each of its members.
	accounts map[owner]*account
	halved   time.Time
}

// An owner is whom work is for: a user, or else one of the server's nights or jobs.
type owner struct{ server, member ids.ID }

type account struct {
	used time.Duration
	held int64
	// loans counts those that are waiting too.
	loans int
}

// A claim is what is asked of a queue.
type claim struct {
	amount   int64
	priority Priority
	isLong   bool
}

type loan struct {
	claim
	queue          *queue
	server, member *account
	granted        chan struct{}
	// since is zero while it waits.
	since time.Time
}

func newQueue(total, share int64) *queue {
	return &queue{total: total, share: share, accounts: map[owner]*account{}, halved: time.Now()}
}

// borrow waits for an amount. More than the total counts as the total.
func (q *queue) borrow(ctx context.Context, who owner, c claim) (*loan, error) {
	c.amount = min(max(c.amount, 1), q.total)
	l := &loan{claim: c, queue: q, granted: make(chan struct{})}
	q.mu.Lock()
	q.age()
	l.server = q.open(owner{server: who.server})
	l.member = q.open(who)
	q.waiting = append(q.waiting, l)
	q.grant()
	q.mu.Unlock()

	select {
	case <-l.granted:
		return l, nil
	case <-ctx.Done():
		l.end()
		return nil, ctx.Err()
	}
}

func (q *queue) open(who owner) *account {
	a := q.accounts[who]
	if a == nil {
		a = new(account)
		q.accounts[who] = a
	}
	a.loans++
	return a
}

// age halves what everyone has used, and drops the accounts that no longer matter.
func (q *queue) age() {
	halvings := time.Since(q.halved) / halfLife
	if halvings == 0 {
		return
	}
	q.halved = q.halved.Add(halvings * halfLife)
	for who, a := range q.accounts {
		a.used >>= halvings
		if a.loans == 0 && a.used < time.Millisecond {
			delete(q.accounts, who)
		}
	}
}

// grant stops at the first loan that there is not enough for, so that small
// ones can't keep a large one waiting for ever.
func (q *queue) grant() {
	for q.lent < q.total {
		next := q.next()
		if next == nil || q.lent+next.amount > q.total {
			return
		}
		q.withdraw(next)
		next.hold(next.amount)
		next.since = time.Now()
		close(next.granted)
	}
}

// next returns the loan whose turn it is, which among equals is the oldest.
func (q *queue) next() (first *loan) {
	for _, l := range q.waiting {
		if q.mayHave(l) && (first == nil || q.goesBefore(l, first)) {
			first = l
		}
	}
	return first
}

func (q *queue) mayHave(l *loan) bool {
	if l.isLong && q.lentLong >= q.mostLong {
		return false
	}
	return l.server.held < q.share || l.server.used < q.modestUse
}

func (q *queue) goesBefore(a, b *loan) bool {
	used := func(by *account) time.Duration { return max(by.used, q.allowance) }
	order := cmp.Or(
		cmp.Compare(used(a.server), used(b.server)),
		cmp.Compare(used(a.member), used(b.member)),
		cmp.Compare(a.priority, b.priority),
	)
	return order < 0
}

func (q *queue) withdraw(l *loan) {
	i := slices.Index(q.waiting, l)
	q.waiting = slices.Delete(q.waiting, i, i+1)
}

func (l *loan) hold(more int64) {
	l.server.held += more
	l.queue.lent += more
	if l.isLong {
		l.queue.lentLong += more
	}
}

// resize makes a granted loan the amount that was really used.
func (l *loan) resize(amount int64) {
	q := l.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	l.hold(amount - l.amount)
	l.amount = amount
	q.grant()
}

// end pays the loan back, or withdraws it if it is still waiting.
func (l *loan) end() {
	q := l.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	l.server.loans--
	l.member.loans--
	if l.since.IsZero() {
		q.withdraw(l)
	} else {
		took := time.Since(l.since)
		l.hold(-l.amount)
		l.server.used += took
		l.member.used += took
	}
	q.grant()
}
