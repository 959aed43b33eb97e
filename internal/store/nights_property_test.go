package store_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/internal/store/storetest"
	"puzzlebot/puzzles/puzzletest"
)

// TestRandomNights plays the rules against the real tables, with events in any
// order, beside a model that only keeps a stopwatch and each player's last press.
func TestRandomNights(t *testing.T) {
	storetest.Each(t, func(t *testing.T, s *store.Store) {
		nights, counted := puzzletest.Sample(40), 0
		for seed := range uint64(nights) {
			p := &randomNight{
				t: t, store: s, rng: rand.New(rand.NewPCG(seed, 0)), now: evening(), night: newNight(ids.ID(seed+1), 6),
				kept: map[[2]int]press{}, length: map[int]time.Duration{}, void: map[int]bool{},
			}
			err := s.CreateNight(t.Context(), p.night)
			check(t, err)
			for p.night.Phase != night.Over {
				p.step()
			}
			p.check()
			counted += len(p.kept)
		}
		if counted < 5*nights {
			t.Errorf("only %d answers counted, which proves little", counted)
		}
	})
}

type press struct {
	store.Entry
	// took is the stopwatch's reading, and inTime whether it had time left.
	took   time.Duration
	inTime bool
}

type randomNight struct {
	t     *testing.T
	store *store.Store
	rng   *rand.Rand
	now   time.Time
	night night.Night

	watch       time.Duration
	paused, cut bool
	presses     []press
	kept        map[[2]int]press
	length      map[int]time.Duration
	void        map[int]bool
	// read has the answers of the last sheet, which the next one builds on.
	read []night.Answer
}

func (p *randomNight) step() {
	n, turn := p.night, p.night.Turn()
	wait := time.Duration(1+p.rng.IntN(3000)) * time.Millisecond
	p.now = p.now.Add(wait)
	if !p.paused && !n.Clock.Start.IsZero() {
		p.watch += wait
	}
	var err error
	switch event := p.rng.IntN(100); {
	case event < 30:
		p.press()
	case event < 60:
		p.deliver()
	case event < 62:
		n, err = n.Pause(p.now)
		p.paused = p.paused || err == nil
	case event < 70:
		n, err = n.Resume(p.now)
		p.paused = false
	case event < 72:
		n, err = n.Extend(p.now, 10*time.Second)
		if err == nil && n.Phase == night.Asking {
			p.length[turn] += 10 * time.Second
		}
	case event < 73:
		round := 1 + p.rng.IntN(6)
		n, err = n.Void(p.now, round)
		if err == nil {
			p.void[round-1] = true
			if round-1 == turn {
				p.cut = true
			}
		}
	case event < 74:
		n, err = n.Next(p.now)
		if err == nil {
			p.cut, p.paused = true, false
		}
	case event < 77:
		n, err = p.store.Night(p.t.Context(), n.ID)
		check(p.t, err)
		back := p.now.Add(time.Duration(p.rng.IntN(100)) * time.Second)
		n, p.now = n.GiveBack(p.now, back), back
	case n.Clock.Start.IsZero():
		n = n.Shown(p.now)
	case n.Ready(p.now, p.now):
		n = n.Advance(p.now, turn)
	}
	if n.Step != p.night.Step {
		p.watch, p.cut = 0, false
		if n.Phase == night.Asking {
			p.length[n.Turn()] = 30 * time.Second
		}
	}
	if err == nil && fmt.Sprint(n) != fmt.Sprint(p.night) {
		check(p.t, p.store.SaveNight(p.t.Context(), n, store.Delivery{Heard: p.now}))
		p.night = n
	}
}

func (p *randomNight) press() {
	if turn, user := p.night.Turn(), 1+p.rng.Int64N(5); p.night.Phase == night.Asking && !p.night.Clock.Start.IsZero() {
		p.presses = append(p.presses, press{took: p.watch, inTime: !p.cut && p.watch < p.length[turn], Entry: store.Entry{
			Entrant: store.Entrant{Night: p.night.ID, User: ids.ID(user), Name: "Player"},
			Turn:    turn, Interaction: ids.ID(p.now.UnixMilli()), Made: p.now, Text: []string{"A", "A", "B"}[p.rng.IntN(3)],
		}})
	}
}

// deliver takes one of the recent presses, so they come late, twice and out of order.
func (p *randomNight) deliver() {
	if len(p.presses) == 0 {
		return
	}
	a := p.presses[max(0, len(p.presses)-1-p.rng.IntN(4))]
	open := p.night.Phase == night.Asking && p.night.Turn() == a.Turn
	if accepted := p.night.Accepts(a.Turn, a.Made); accepted != (open && a.inTime) {
		p.t.Fatalf("night %d: accepted is %v for %+v in %+v", p.night.ID, accepted, a, p.night.Clock)
	}
	if open && !a.inTime {
		return
	}
	// The store is also tried after the round has finished, as by a handler that looked just before it.
	stands, err := p.store.Answer(p.t.Context(), a.Entry)
	key := [2]int{a.Turn, int(a.User)}
	if errors.Is(err, store.ErrTooLate) == open || stands != (open && a.Interaction >= p.kept[key].Interaction) {
		p.t.Fatalf("night %d: stands %v, %v for %+v with open %v", p.night.ID, stands, err, a, open)
	}
	if stands {
		p.kept[key] = a
	}
}

func (p *randomNight) check() {
	sheet, err := p.store.Sheet(p.t.Context(), p.night.ID, p.read...)
	p.read = sheet.Answers
	if len(p.kept) == 0 && errors.Is(err, store.ErrNotFound) {
		return
	}
	check(p.t, err)
	var file bytes.Buffer
	check(p.t, sheet.WriteCSV(&file))
	rows, err := csv.NewReader(&file).ReadAll()
	check(p.t, err)

	model, exported, table := map[int]int{}, map[int]int{}, map[int]int{}
	for _, a := range p.kept {
		points := 0
		if length := 30 * time.Second; a.Text == "A" && !p.void[a.Turn] {
			points = 700 + int((600*max(0, length-a.took)/length+1)/2)
		}
		model[int(a.User)] += points
	}
	for _, row := range rows[1:] {
		user, _ := strconv.Atoi(row[1])
		points, _ := strconv.Atoi(row[6])
		exported[user] += points
	}
	for _, line := range sheet.Table() {
		table[int(line.User)] = line.Score
	}
	if len(rows)-1 != len(p.kept) || !maps.Equal(table, model) || !maps.Equal(table, exported) {
		p.t.Errorf("night %d: %d rows for %d answers; table %v, model %v, export %v", p.night.ID, len(rows)-1, len(p.kept), table, model, exported)
	}
}
