package bot_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/catalog"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/store"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// probe adds /probe, and a button route "probe", which both run the handler.
func probe(handle chat.Handler) bottest.Option {
	return withCommand(chat.Command{
		Name: "probe", About: words.Plain("A test"),
		Run: handle, Buttons: []chat.Destination{{Route: "probe", Handle: handle}},
	})
}

func withCommand(command chat.Command) bottest.Option {
	return bottest.Puzzles(catalog.Puzzle{
		Kind:     puzzles.Kind{Name: "probe"},
		Commands: func(catalog.Shelf) []chat.Command { return []chat.Command{command} },
	})
}

func withButton(content string) chat.Message {
	return chat.Message{Content: content, Buttons: chat.Rows{{chat.Pattern("probe").To().Button("Press")}}}
}

func file(content func() ([]byte, error)) []chat.File {
	return []chat.File{{Name: "a.txt", Alt: "A file", Make: func(context.Context) ([]byte, error) { return content() }}}
}

func TestAFaultGetsAnApologyAndTheBotGoesOn(t *testing.T) {
	for name, fault := range map[string]func() error{
		"error": func() error { return errors.New("secret detail") },
		"panic": func() error { panic("secret detail") },
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
				r.ExpectErrors()
				it := r.Player.Run("/probe")
				r.Told(it, "Sorry")
				if strings.Contains(it.Message().Text(), "secret") || !strings.Contains(r.Log(), "secret detail") {
					t.Error("the detail belongs in the log alone")
				}
				r.Says(r.Reply(r.Player.Run("/mancala beads:4")).Message, "[0, 1, 3]")
			}, probe(func(context.Context, *chat.Request) (chat.Reply, error) { return chat.Reply{}, fault() }))
		})
	}
}

func TestAMistakeIsPrivateAndItsWordsStayText(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/probe")
		r.Told(it, `\*\*x\*\*`, "For example: `/probe`")
		if pings := it.Message().Pings; len(pings) > 0 {
			t.Errorf("it pings %v", pings)
		}
	}, probe(func(context.Context, *chat.Request) (chat.Reply, error) {
		return chat.Reply{}, puzzles.Mistakef("@everyone **x** %s", strings.Repeat("_", 3000)).Like("/probe")
	}))
}

func TestARepeatedEventIsHandledOnce(t *testing.T) {
	var calls atomic.Int32
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Twice().Run("/probe")
		time.Sleep(time.Second)
		if calls.Load() != 1 || it.Callbacks() != 1 {
			t.Errorf("%d calls and %d callbacks", calls.Load(), it.Callbacks())
		}
	}, probe(func(context.Context, *chat.Request) (chat.Reply, error) {
		calls.Add(1)
		return chat.Tell("done"), nil
	}))
}

func TestSlowWorkIsDeferred(t *testing.T) {
	var next atomic.Pointer[chat.Reply]
	slow := probe(func(context.Context, *chat.Request) (chat.Reply, error) {
		time.Sleep(5 * time.Second)
		return *next.Load(), nil
	})
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		do := func(reply chat.Reply, act func() *fakediscord.Interaction) *fakediscord.Interaction {
			next.Store(&reply)
			it := act()
			r.Reply(it)
			time.Sleep(10 * time.Second)
			return it
		}
		run := func() *fakediscord.Interaction { return r.Player.Run("/probe") }

		private := do(chat.Reply{Message: chat.Message{Content: "secret", Files: file(func() ([]byte, error) { return []byte("x"), nil })}, Private: true}, run)
		if got := private.FollowUps(); len(got) != 1 || !got[0].Private() || got[0].Text() != "secret" || !fakediscord.HasFile(got[0]) {
			t.Errorf("a slow private reply gave %v", got)
		}
		if got := r.Channel.Public(); len(got) != 0 {
			t.Errorf("the placeholder stayed: %v", got)
		}

		public := do(chat.Reply{Message: withButton("first")}, run).Message()
		r.Says(public, "first")
		press := func() *fakediscord.Interaction { return r.Player.Press(public, "Press") }
		do(chat.Reply{Message: withButton("second"), Update: true}, press)
		receipt := do(chat.Tell("receipt"), press)
		if got := r.Channel.Public(); len(got) != 1 || got[0].Text() != "second" {
			t.Errorf("after a slow update and a slow receipt the channel has %v", got)
		}
		if got := receipt.FollowUps(); len(got) != 1 || !got[0].Private() {
			t.Errorf("a slow receipt gave %v", got)
		}
	}, slow)
}

func TestTheAnswerComesBeforeItsFileAndSurvivesItsLoss(t *testing.T) {
	var made atomic.Int32
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.ExpectErrors()
		first := r.Player.Run("/probe")
		if response := r.Reply(first); response.Type != fakediscord.ResponseMessage || fakediscord.HasFile(response.Message) {
			t.Errorf("the first response is %+v", response)
		}
		r.Await(first, fakediscord.HasFile)

		broken := r.Player.Run("/probe")
		time.Sleep(time.Minute)
		r.Says(broken.Message(), "answer")

		r.Channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.AttachFiles)
		r.Says(r.Reply(r.Player.Run("/probe")).Message, "answer")
		time.Sleep(time.Minute)
		if made.Load() != 2 {
			t.Errorf("the file was made %d times, want once for each reply that may attach", made.Load())
		}
	}, probe(func(context.Context, *chat.Request) (chat.Reply, error) {
		return chat.Reply{Message: chat.Message{Content: "answer", Files: file(func() ([]byte, error) {
			if made.Add(1) > 1 {
				panic("out of ink")
			}
			time.Sleep(10 * time.Second)
			return []byte("x"), nil
		})}}, nil
	}))
}

func TestALostCallbackIsRepeatedAndNoTokenIsLogged(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.ExpectErrors()
		r.Discord.Fail(fakediscord.Fault{Route: fakediscord.RouteCallback, Status: http.StatusBadGateway})
		r.Told(r.Player.Run("/help"), "/maze")

		r.Discord.Fail(fakediscord.Fault{Route: fakediscord.RouteCallback, HangUp: true, Times: -1})
		it := r.Player.Run("/help")
		time.Sleep(time.Minute)
		if log := r.Log(); !strings.Contains(log, "can't deliver") || strings.Contains(log, it.Token()) {
			t.Errorf("the log is:\n%s", log)
		}
	})
}

func TestSlowPrivateRepliesAreAwaitedInPrivateAndNeedNoFollowUp(t *testing.T) {
	var public atomic.Bool
	slow := func(context.Context, *chat.Request) (chat.Reply, error) {
		time.Sleep(5 * time.Second)
		return chat.Reply{Message: withButton("done"), Private: !public.Load()}, nil
	}
	command := chat.Command{
		Name: "probe", About: words.Plain("A test"),
		Private: true, Run: slow, Buttons: []chat.Destination{{Route: "probe", Handle: slow, Private: true}},
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		public.Store(true)
		r.Player.Run("/probe")
		time.Sleep(10 * time.Second)
		posted := r.Channel.Messages()
		if len(posted) != 1 || posted[0].Private() || posted[0].Text() != "done" {
			t.Fatalf("a reply that was public after all left %v", posted)
		}

		public.Store(false)
		var asked []*fakediscord.Interaction
		for range 40 {
			player := r.Channel.Join("Player")
			asked = append(asked, player.Run("/probe"), player.Press(posted[0], "Press"))
		}
		time.Sleep(6 * time.Second)
		for _, it := range asked {
			if m := it.Message(); !r.Reply(it).Private || m.Text() != "done" || len(it.FollowUps()) > 0 {
				t.Fatalf("got %v, and then %v", m, it.FollowUps())
			}
		}
	}, withCommand(command))
}

func TestADamagedRowShowsInTheHealthCheckAndTheMetrics(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.ExpectErrors()
		r.Told(r.Player.Run("/probe"), "Sorry")
		for path, want := range map[string]string{"/healthz": "damaged rows met: 1\n", "/metrics": "puzzlebot_damaged_rows_total 1\n"} {
			page := httptest.NewRecorder()
			r.Config.Monitor.ServeHTTP(page, httptest.NewRequest(http.MethodGet, path, nil))
			if page.Code != http.StatusOK || !strings.Contains(page.Body.String(), want) {
				t.Errorf("%s says %d %q", path, page.Code, page.Body)
			}
		}
	}, probe(func(context.Context, *chat.Request) (chat.Reply, error) { return chat.Reply{}, store.ErrDamaged }))
}
