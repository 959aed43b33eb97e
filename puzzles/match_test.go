package puzzles_test

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebot/puzzles"
	"puzzlebot/puzzles/mancala"
	"puzzlebot/puzzles/splay/deduce"
	"puzzlebot/words"
)

// Whatever is pressed, a match resumes as it stood, and nothing takes back a hint or a check.
func TestAMatchResumesAndKeepsWhatBinds(t *testing.T) {
	games := puzzles.Games{mancala.Kind().Games[0], deduce.Game()}
	rapid.Check(t, func(t *rapid.T) {
		game := games[rapid.IntRange(0, 1).Draw(t, "game")]
		description, err := game.Deal(puzzles.NewCode(game.Name, int(puzzles.Easy), rapid.Uint64Range(0, 3).Draw(t, "seed")))
		if err != nil {
			t.Fatal(err)
		}
		var progress puzzles.Progress
		hints, binding := 0, 0
		for _, press := range rapid.SliceOfN(rapid.IntRange(-4, 12), 40, 80).Draw(t, "presses") {
			m, err := puzzles.Resume(game, description, progress)
			if err != nil {
				t.Fatal(err)
			}
			moves, before := slices.Concat(m.Now().Moves()...), slices.Clone(m.Moves)
			switch press {
			case -4:
				m.Restart()
			case -3:
				if m.Restart() && (!m.Undo() || !slices.Equal(m.Moves, before)) {
					t.Fatalf("undoing a restart turned %q into %q", before, m.Moves)
				}
			case -2:
				m.Undo()
			case -1:
				if _, winnable := m.Now().Solve(); m.AskHint() && winnable {
					hints++
				}
			default:
				if move := moves[press%len(moves)]; m.Move(move.ID) && move.Binding {
					binding++
				}
			}
			kept := slices.DeleteFunc(slices.Clone(m.Made), func(move puzzles.Move) bool { return !move.Binding })
			if m.Hints != hints || len(kept) != binding || len(m.Made) != len(m.Moves) || hints > 0 && m.Stars() > 1 {
				t.Fatalf("after %d hints and %d binding moves: %d stars for %+v", hints, binding, m.Stars(), m.Progress)
			}
			m.Record(before, time.Duration(len(m.Log)+1)*time.Second)
			replay := m.Replay()
			last := replay[len(replay)-1]
			if len(replay) != len(m.Log)+1 || last.Board(words.English) != m.Now().Board(words.English) {
				t.Fatalf("the replay of %+v has %d shots", m.Progress, len(replay))
			}
			progress = m.Progress
		}
	})
}

func TestALostGameGoesBackToItsLosingMoveAtNoCost(t *testing.T) {
	// Cup 3 overfills cup 1, and the second release let cup 2 be sown after that.
	for moves, want := range map[int]int{0: 0, 1: 1, 2: 1} {
		m, err := puzzles.Resume(mancala.Kind().Games[0], "5", puzzles.Progress{Moves: []string{"3", "2"}[:moves]})
		if err != nil {
			t.Fatal(err)
		}
		if got := m.LosingMove(); got != want || moves > 0 && m.Move("2") {
			t.Errorf("after %q the losing move is %d", m.Moves, got)
		}
		m.AskHint()
		if lost := want > 0; m.GoBack() != lost || len(m.Moves) > 0 || (m.Hints == 0) != lost {
			t.Errorf("after %d moves, going back left %+v", moves, m.Progress)
		}
	}
}
