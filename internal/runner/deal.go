package runner

import (
	"context"
	"slices"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
)

// deal keeps the programme dealt one round ahead of the night.
func (l *live) deal(ctx context.Context) {
	for ctx.Err() == nil {
		s := l.latest()
		p, turn, due := s.NextToDeal()
		if !due {
			<-s.current.Done()
		} else if err := l.dealTurn(ctx, s.Night, p, turn); err != nil {
			l.warn(ctx, "can't store a round", err)
			_ = chat.Sleep(ctx, time.Second)
		}
	}
}

// dealTurn looks for a puzzle that the server has not had, and stores it with
// the programme. Each try takes its own turn at the gate.
func (l *live) dealTurn(ctx context.Context, n night.Night, p night.Programme, turn int) error {
	planned := p[turn]
	for try, had := 0, true; had && try < night.DealTries; try++ {
		var err error
		p[turn], err = gate.Do(ctx, l.pass, gate.Short, func() (night.Round, error) { return n.Deal(planned, turn, try, l.cfg.Kinds) })
		if err != nil {
			return l.endUndealt(ctx, err)
		}
		if planned.Chosen() {
			break
		}
		if had, err = l.cfg.Store.WasDealt(ctx, n.Guild, p[turn]); err != nil {
			return err
		}
	}
	return l.change(ctx, func(s *state) error {
		// The host may have accepted an answer to a finished round meanwhile.
		s.Programme = slices.Concat(s.Programme[:s.Turn()], p[s.Turn():])
		return l.cfg.Store.SaveDeal(ctx, s.Night, turn, time.Now())
	})
}

// endUndealt ends a night whose next round can't be dealt.
func (l *live) endUndealt(ctx context.Context, cause error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	l.cfg.Log.Error("can't deal a night", "night", l.latest().ID, "error", cause)
	return l.change(ctx, func(s *state) error {
		s.Night = s.End(s.onDiscord(time.Now()), night.Faulty)
		return nil
	})
}
