package playground

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"puzzlebot/playground/fakediscord"
)

// The routes of the buttons that invite anyone to take part.
const (
	joinRoute   = "join"
	duelRoute   = "duel"
	answerRoute = "answer"
	playRoute   = "round-open"
	pickRoute   = "ghost-pick"
)

// A sim is a simulated player. It knows only what a user sees.
type sim struct {
	fakediscord.Actor
	style
}

// An invitation is a public message that the simulated players take up.
type invitation struct {
	message fakediscord.ID
	route   string
	// way is shared by all who play its game.
	way *way
}

func (s sim) takeUp(ctx context.Context, in invitation) {
	thought := 500*time.Millisecond + rand.N(3*time.Second)
	if in.route == answerRoute {
		thought += time.Second + rand.N(6*time.Second)
	}
	if !pause(ctx, thought) {
		return
	}
	m, _ := s.Channel.Message(in.message)
	buttons := offered(m, in.route)
	if len(buttons) == 0 {
		return
	}
	switch in.route {
	case duelRoute:
		if strings.Contains(m.Text(), "<@"+s.User.ID.String()+">") {
			s.Press(m, buttons[0].CustomID)
		}
	case playRoute:
		// Whoever was not challenged is refused, and gets no moves to make.
		s.play(ctx, s.press(m, buttons[0]).Message, in.way)
	default:
		if response := s.press(m, pick(buttons)); response.Type == fakediscord.ResponseForm {
			s.guess(response.Form)
		}
	}
}

// press gives the zero Response if the bot gives none.
func (s sim) press(m fakediscord.Message, button fakediscord.Component) fakediscord.Response {
	response, _ := s.Press(m, button.CustomID).Wait()
	return response
}

var lastCode = regexp.MustCompile("`([^`]+)`$")

// guess types a number. Where that is no answer, it types the refusal's example.
func (s sim) guess(form fakediscord.Form) {
	reply, _ := s.Submit(form, strconv.Itoa(1+rand.N(12))).Wait()
	if example := lastCode.FindStringSubmatch(reply.Message.Content); example != nil &&
		len(reply.Message.Buttons()) > 0 {
		s.Submit(form, example[1])
	}
}

// offered lists a message's buttons of one route that can be pressed now.
func offered(m fakediscord.Message, route string) []fakediscord.Component {
	return slices.DeleteFunc(m.Buttons(), func(b fakediscord.Component) bool {
		return m.Deleted || b.Disabled || !strings.HasPrefix(b.CustomID, route+":")
	})
}

func pick(buttons []fakediscord.Component) fakediscord.Component {
	return buttons[rand.N(len(buttons))]
}

// pause reports false if the players were switched off meanwhile.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// moveRoute is that of a game's buttons. Its last two arguments are an action and a move.
const moveRoute = "round-move"

// A style is how a simulated player plays a game. None can solve one: the scout
// learns the way from hints, and the good players repeat it without any.
type style struct {
	// think comes before the first move, and pace between moves.
	think, pace time.Duration
	scout       bool
	// wanders is how many moves are made at random, before asking for hints or giving up.
	wanders int
	givesUp bool
}

func styles() []style {
	return []style{
		{think: 20 * time.Second, pace: 1500 * time.Millisecond},
		{think: 30 * time.Second, pace: 2 * time.Second},
		{think: 45 * time.Second, pace: 2 * time.Second},
		{think: 8 * time.Second, pace: time.Second, wanders: 5},
		{think: 12 * time.Second, pace: 3 * time.Second, wanders: 6, givesUp: true},
		{pace: 600 * time.Millisecond, scout: true},
	}
}

// A way is the moves of a shortest win, as far as the scout has found them.
type way struct {
	mu    sync.Mutex
	moves []string
}

func (w *way) add(move string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.moves = append(w.moves, move)
}

func (w *way) at(i int) (move string, known bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if i < len(w.moves) {
		return w.moves[i], true
	}
	return "", false
}

// play presses the buttons of the player's copy until the game or the round is over.
func (s sim) play(ctx context.Context, m fakediscord.Message, w *way) {
	for presses, wait := 0, s.think; pause(ctx, wait+rand.N(s.pace/2)); presses, wait = presses+1, s.pace {
		button, ok := s.choose(offered(m, moveRoute), presses, w)
		if !ok {
			return
		}
		if s.scout && actionOf(button) != "hint:" {
			w.add(actionOf(button))
		}
		m = s.press(m, button).Message
	}
}

func (s sim) choose(buttons []fakediscord.Component, presses int, w *way) (fakediscord.Component, bool) {
	var wanted []string
	moves := slices.DeleteFunc(slices.Clone(buttons), func(b fakediscord.Component) bool {
		return !strings.HasPrefix(actionOf(b), "move:")
	})
	move, known := w.at(presses)
	advised := slices.IndexFunc(buttons, func(b fakediscord.Component) bool {
		return b.Style == fakediscord.StyleSuccess
	})
	switch {
	case presses < s.wanders && len(moves) > 0:
		return pick(moves), true
	case s.givesUp:
		wanted = []string{"yes:", "giveup:"}
	case advised >= 0:
		return buttons[advised], true
	case known && s.wanders == 0 && !s.scout:
		wanted = []string{move}
	}
	for _, action := range append(wanted, "hint:") {
		if i := slices.IndexFunc(buttons, func(b fakediscord.Component) bool { return actionOf(b) == action }); i >= 0 {
			return buttons[i], true
		}
	}
	return fakediscord.Component{}, false
}

// actionOf is what a game's button does, such as "move:l" or "hint:".
func actionOf(b fakediscord.Component) string {
	parts := strings.Split(b.CustomID, ":")
	return strings.Join(parts[len(parts)-2:], ":")
}
