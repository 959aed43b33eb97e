package host_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
	"puzzlebot/words"
)

var randomEvenings = flag.Int("evenings", 2, "how many evenings of random presses to play")

// A randomRoom presses buttons and gives commands at random.
type randomRoom struct {
	*evening
	rng     *rand.Rand
	players []fake.Actor
	// forgotten has, for each name, the reply to its /forget-me.
	forgotten map[string]fake.ID
}

func oneOf[T any](r *randomRoom, choices ...T) T { return choices[r.rng.IntN(len(choices))] }

func TestRandomPressesAndCommandsLeaveAllInOrder(t *testing.T) {
	for seed := range puzzletest.Sample(*randomEvenings) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			simulate(t, func(e *evening) {
				r := &randomRoom{e, rand.New(rand.NewPCG(uint64(seed), 0)), e.players(6), map[string]fake.ID{}}
				e.Reply(e.Host.Slash("night start", fake.Int("teams", 2), pack(
					"question Keys?\nanswer piano\n\nplay hunt easy\nquestion Fruit?\nchoices *Fig | Leek\n\nrandom 1\nplay deduce easy\nmancala 3\n")))
				for range 300 {
					r.act()
					time.Sleep(time.Duration(r.rng.IntN(3000)) * time.Millisecond)
				}
				e.Reply(e.Host.Run("/night end"))
				time.Sleep(5 * time.Minute)
				r.checkMessages()
				r.checkTable()
				e.run("/night start", "lobby is open")
			})
		})
	}
}

func (r *randomRoom) act() {
	player := oneOf(r, r.players...)
	switch dice := r.rng.IntN(100); {
	case dice < 10:
		round := strconv.Itoa(1 + r.rng.IntN(6))
		r.Reply(r.Host.Run("/night " + oneOf(r, "next", "next", "pause", "resume", "resume", "extend seconds:5", "void", "void round:"+round,
			"accept round:1 answer:organ", "accept round:3 answer:Leek")))
	case dice < 13:
		r.Reply(player.Run(oneOf(r, "/stats", "/leaderboard", "/leaderboard show:season", "/leaderboard show:ratings")))
	case dice < 17:
		r.Reply(player.Run(oneOf(r, "/race", "/race puzzle:relay", "/race opponent:@Player 1")))
	case dice < 19:
		r.Restart()
	case dice < 20 && len(r.players) > 3 && player.User.ID != r.players[0].User.ID:
		done := r.Reply(player.Press(r.Reply(player.Run("/forget-me")).Message, "Forget me")).Message
		r.forgotten[player.User.GlobalName] = done.ID
		r.players = slices.DeleteFunc(r.players, func(p fake.Actor) bool { return p.User.ID == player.User.ID })
	default:
		r.press(player)
	}
}

// press picks one of the last messages that a player can see. In a game it follows the hints to the end.
func (r *randomRoom) press(player fake.Actor) {
	open := func(m fake.Message) []fake.Component {
		return slices.DeleteFunc(m.Buttons(), func(b fake.Component) bool { return b.Disabled || strings.Contains(b.CustomID, "lesson") })
	}
	seen := slices.DeleteFunc(r.Channel.Messages(), func(m fake.Message) bool { return !m.VisibleTo(player.User) || len(open(m)) == 0 })
	if len(seen) == 0 {
		return
	}
	m := seen[max(0, len(seen)-oneOf(r, 1, 1, 1, 2, 3))]
	reply := r.Reply(player.Press(m, oneOf(r, open(m)...).CustomID))
	if len(reply.Form.Components) > 0 {
		r.Reply(player.Submit(reply.Form, oneOf(r, "piano", "organ", "1 2", "0 2")))
	}
	for _, playing := reply.Message.Button("Hint"); playing && r.rng.IntN(20) > 0; _, playing = reply.Message.Button("Hint") {
		buttons, next := open(reply.Message), "Hint"
		if i := slices.IndexFunc(buttons, func(b fake.Component) bool { return b.Style == fake.StyleSuccess }); i >= 0 {
			next = buttons[i].CustomID
		}
		time.Sleep(500 * time.Millisecond)
		reply = r.Reply(player.Press(reply.Message, next))
	}
}

func (r *randomRoom) checkMessages() {
	running, round := regexp.MustCompile(`⏳ (Starts|Closes|Expires)|\*\*Paused\*\* ·`), regexp.MustCompile(`^### Round \d+( of|:)`)
	for _, m := range r.Channel.Messages() {
		if !m.Private() && running.MatchString(m.Text()) {
			r.t.Errorf("this still looks open: %v", m)
		}
		if heading := round.FindString(m.Text()); heading != "" {
			r.posted(heading, 1)
		}
		for name, since := range r.forgotten {
			if m.ID > since && strings.Contains(m.Text(), name) {
				r.t.Errorf("%s is forgotten, but named in %v", name, m)
			}
		}
	}
}

// checkTable holds the stored table to the export, which is worked out from the answers.
func (r *randomRoom) checkTable() {
	table := r.run("/leaderboard")
	if strings.Contains(table.Text(), "No night has been played") {
		return
	}
	scores := map[string]int{}
	for _, row := range r.export() {
		points, err := strconv.Atoi(row[6])
		r.must(err)
		scores[row[2]] += points
	}
	delete(scores, "")
	for name, score := range scores {
		r.Says(table, name+" · **"+words.Number(score)+"**")
	}
}
