package gate

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

// halfLife is how quickly a queue forgets who has used it.
const halfLife = 10 * time.Second

// A queue lends out something that there is only so much of. The next loan goes
// to the server that has lately held it for the least time, and within that
// server to the member who has.
type queue struct {
	// A server gets no more while it holds its share of the total.
	total, share int64
	// allowance is the time for which anyone may have held it at no cost to their place.
	allowance time.Duration

	mu      sync.Mutex
	lent    int64
	waiting []*loan
	// accounts has each server under its id with member zero, and each of its members.
	accounts map[owner]*account
	halved   time.Time
}

// An owner is whom work is for: a user, or else one of the server's nights or jobs.
type owner struct{ server, member int64 }

type account struct {
	used time.Duration
	held int64
	// loans counts those that are waiting too.
	loans int
}

type loan struct {
	queue          *queue
	server, member *account
	amount         int64
	priority       Priority
	granted        chan struct{}
	// since is zero while it waits.
	since time.Time
}

func newQueue(total, share int64) *queue {
	return &queue{total: total, share: share, accounts: map[owner]*account{}, halved: time.Now()}
}

// borrow waits for an amount. More than the total counts as the total.
func (q *queue) borrow(ctx context.Context, who owner, amount int64, priority Priority) (*loan, error) {
	l := &loan{queue: q, amount: min(max(amount, 1), q.total), priority: priority, granted: make(chan struct{})}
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
		if l.server.held < q.share && (first == nil || q.goesBefore(l, first)) {
			first = l
		}
	}
	return first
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
