package gate

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// withGate runs a test on a simulated clock, with the gate of a machine with two cores.
func withGate(t *testing.T, test func(*testing.T, *Gate, *sync.WaitGroup)) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	synctest.Test(t, func(t *testing.T) {
		var others sync.WaitGroup
		defer others.Wait()
		test(t, New(1), &others)
	})
}

// work takes some time in a lane, and returns how long it waited for it.
func work(ctx context.Context, p *Pass, lane Lane, length time.Duration) (time.Duration, error) {
	asked := time.Now()
	return Do(ctx, p, lane, func() (time.Duration, error) {
		defer time.Sleep(length)
		return time.Since(asked), nil
	})
}

// flood keeps three pieces of work, of a second each, in hand for a minute.
func flood(t *testing.T, others *sync.WaitGroup, pass func() *Pass, lane Lane) {
	const length = time.Second
	end := time.Now().Add(time.Minute)
	for range 3 {
		others.Go(func() {
			for time.Now().Before(end) {
				if _, err := work(t.Context(), pass(), lane, length); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	time.Sleep(2*length + length/2)
}

func isMistake(err error) bool {
	_, ok := errors.AsType[*puzzles.Mistake](err)
	return ok
}

func TestAnotherServersShortWorkWaitsForNothing(t *testing.T) {
	withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
		for lane := range Query + 1 {
			flood(t, others, func() *Pass { return g.ForNight(1, 7) }, lane)
		}
		if waited, err := work(t.Context(), g.ForUser(2, 8), Short, 0); err != nil || waited > 0 {
			t.Errorf("it waited %v: %v", waited, err)
		}
	})
}

func TestAMembersShortWorkPassesHugeWorkAndQueries(t *testing.T) {
	withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
		flood(t, others, func() *Pass { return g.ForUser(1, 7) }, Huge)
		flood(t, others, func() *Pass { return g.ForUser(1, 7) }, Query)
		if waited, err := work(t.Context(), g.ForUser(1, 8), Short, 0); err != nil || waited > 0 {
			t.Errorf("it waited %v: %v", waited, err)
		}
	})
}

func TestABusyServerLeavesACoreFree(t *testing.T) {
	withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
		flood(t, others, func() *Pass { return g.ForUser(1, 7) }, Long)
		flood(t, others, func() *Pass { return g.ForUser(1, 8) }, Short)
		q := g.lanes[Short]
		q.mu.Lock()
		defer q.mu.Unlock()
		if q.lent != 1 {
			t.Errorf("it holds %d turns on two cores", q.lent)
		}
	})
}

// By turns, each of the thirty would wait for one more piece of the flood.
func TestALaneIsSharedByTimeUsed(t *testing.T) {
	for name, server := range map[string]ids.ID{"another server": 2, "the same server": 1} {
		withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
			flood(t, others, func() *Pass { return g.ForUser(1, 7) }, Huge)
			for i := range ids.ID(30) {
				others.Go(func() {
					waited, err := work(t.Context(), g.ForUser(server, 100+i), Huge, 10*time.Millisecond)
					if err != nil || waited > time.Second {
						t.Errorf("a member of %s waited %v: %v", name, waited, err)
					}
				})
			}
		})
	}
}

func TestHugeWorkRunsOneAtATimeOnAnyMachine(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	synctest.Test(t, func(t *testing.T) {
		var servers sync.WaitGroup
		g, began := New(1), time.Now()
		for server := range ids.ID(4) {
			servers.Go(func() { _, _ = work(t.Context(), g.ForUser(1+server, 1+server), Huge, time.Second) })
		}
		servers.Wait()
		if took := time.Since(began); took != 4*time.Second {
			t.Errorf("four seconds of it took %v", took)
		}
	})
}

func TestWhoeverIsOverAFairShareIsToldToWait(t *testing.T) {
	withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
		for i := range g.working.perServer {
			others.Go(func() { _, _ = work(t.Context(), g.ForUser(1, ids.ID(1+i/g.working.perUser)), Long, time.Second) })
		}
		synctest.Wait()
		_, sameUser := work(t.Context(), g.ForUser(2, 1), Huge, 0)
		_, sameServer := work(t.Context(), g.ForUser(1, 999), Long, 0)
		_, short := work(t.Context(), g.ForUser(1, 1), Short, 0)
		others.Wait()
		_, later := work(t.Context(), g.ForUser(1, 1), Long, 0)
		if !isMistake(sameUser) || !isMistake(sameServer) || short != nil || later != nil {
			t.Errorf("the user got %v, the server %v, short work %v, and later %v", sameUser, sameServer, short, later)
		}
	})
}

func TestAUserHasOnlySoManyRequestsInHand(t *testing.T) {
	g := New(1)
	var done func()
	for range g.answering.perUser {
		done, _ = g.ForUser(1, 7).Admit()
	}
	refused, refusal := g.ForUser(2, 7).Admit()
	refused()
	done()
	if _, later := g.ForUser(1, 7).Admit(); !isMistake(refusal) || later != nil {
		t.Errorf("one too many got %v, and one in a free place %v", refusal, later)
	}
}

func TestSlowTransfersKeepToTheirServersShareAndHoldNoTurn(t *testing.T) {
	withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
		const size = 5 << 20
		made := make(chan struct{}, 60)
		for range cap(made) {
			others.Go(func() {
				release, _ := g.ForUser(1, 7).Make(t.Context(), Long, func() (int64, error) { made <- struct{}{}; return size, nil })
				time.Sleep(10 * time.Second)
				release()
			})
			synctest.Wait()
		}
		if len(made) != 2 {
			t.Errorf("one server holds %d files of 5 MiB", len(made))
		}
		if _, err := work(t.Context(), g.ForUser(1, 7), Long, 0); !isMistake(err) {
			t.Errorf("more work for the user whose files are waiting gave %v", err)
		}
		began, other := time.Now(), g.ForUser(2, 8)
		release, err := other.Hold(t.Context(), 1<<30)
		if err != nil {
			t.Fatal(err)
		}
		defer release()
		if _, err := work(t.Context(), other, Long, 0); err != nil || time.Since(began) != 0 {
			t.Errorf("another server's download and work took %v: %v", time.Since(began), err)
		}
	})
}

func TestRequestsGoByPriorityUntilSomeoneFloods(t *testing.T) {
	withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
		request := func(p *Pass, priority Priority) time.Duration {
			asked := time.Now()
			_ = p.Request(t.Context(), priority)
			return time.Since(asked)
		}
		for server := range ids.ID(200) {
			others.Go(func() { request(g.ForNight(10+server, 1), Opening) })
		}
		synctest.Wait()
		urgent := request(g.ForNight(2, 1), Correcting)
		routine := request(g.ForServer(2), Routine)
		if urgent > 100*time.Millisecond || routine < 4*time.Second {
			t.Errorf("among many nights a correction waited %v, and a chore %v", urgent, routine)
		}

		for range 800 {
			others.Go(func() { request(g.ForRaces(1), Correcting) })
		}
		time.Sleep(2 * time.Second)
		for _, p := range []*Pass{g.ForServer(2), g.ForNight(1, 1)} {
			if waited := request(p, Routine); waited > 100*time.Millisecond {
				t.Errorf("%+v waited %v behind a flood", p.owner, waited)
			}
		}
		others.Wait()
		time.Sleep(time.Second)
	})
}

func TestAWaitThatRunsOutLeavesNothingBehind(t *testing.T) {
	withGate(t, func(t *testing.T, g *Gate, others *sync.WaitGroup) {
		others.Go(func() { _, _ = work(t.Context(), g.ForUser(1, 7), Long, time.Second) })
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		_, err := work(ctx, g.ForUser(2, 8), Long, 0)
		others.Wait()
		time.Sleep(time.Hour)
		q := g.lanes[Long]
		q.age()
		left := len(q.waiting) + len(q.accounts) + len(g.working.users) + len(g.working.servers)
		if !isMistake(err) || q.lent != 0 || left != 0 {
			t.Errorf("got %v, and left %+v", err, q)
		}
	})
}
