package bot_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/chat"
	"puzzlebot/playground/fakediscord"
)

const frames = 20

// film is a command that counts through its frames, and a button that ends it.
func film(pace time.Duration) bottest.Option {
	return probe(func(_ context.Context, req *chat.Request) (chat.Reply, error) {
		if req.Action == chat.Press {
			return chat.Reply{Message: withButton("skipped"), Update: true}, nil
		}
		return chat.Reply{Animation: &chat.Animation{Frames: frames, Pace: pace, Frame: func(i int) chat.Message {
			if i == frames-1 {
				return chat.Message{Content: "the end", Files: file(func() ([]byte, error) { return []byte("x"), nil })}
			}
			return withButton(fmt.Sprint("frame ", i))
		}}}, nil
	})
}

func TestAThousandAnimationsEachKeepTheirPace(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Discord.SetLatency(100 * time.Millisecond)
		var all []*fakediscord.Interaction
		for range 1000 {
			all = append(all, r.Channel.Guild.NewChannel("walk").Join("Player").Run("/probe"))
		}
		time.Sleep(3500 * time.Millisecond)
		for _, it := range all {
			if got := it.Message().Text(); got != "frame 3" {
				t.Fatalf("after three and a half seconds one shows %q", got)
			}
		}
	}, film(time.Second))
}

func TestNoPaceOutrunsTheRateLimit(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/probe")
		r.Await(it, fakediscord.HasFile)
		if n := len(it.Versions()); n != frames {
			t.Errorf("%d frames of %d", n, frames)
		}
	}, film(time.Millisecond))
}

func TestTheLastFrameAlwaysArrives(t *testing.T) {
	edits := func(f fakediscord.Fault) func(*bottest.Rig) {
		f.Route = fakediscord.RouteReply
		return func(r *bottest.Rig) { r.Discord.Fail(f) }
	}
	for name, tc := range map[string]struct {
		trouble  func(*bottest.Rig)
		versions int
		file     bool
	}{
		"one 502":          {edits(fakediscord.Fault{Status: 502}), frames, true},
		"a run of 502":     {edits(fakediscord.Fault{Status: 502, Times: 100}), 5, true},
		"a 429":            {edits(fakediscord.Fault{RetryAfter: 5 * time.Second}), frames, true},
		"a ban":            {edits(fakediscord.Fault{Status: 429}), frames - 5, true},
		"a refused upload": {edits(fakediscord.Fault{Status: 413, Code: 40005, Skip: frames - 5}), frames, false},
		"a stop":           {(*bottest.Rig).Stop, 6, true},
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
				r.ExpectErrors()
				it := r.Player.Run("/probe")
				r.Await(it, fakediscord.HasText("frame 3"))
				synctest.Wait()
				tc.trouble(r)
				time.Sleep(15 * time.Minute)
				if last := it.Message(); !strings.HasPrefix(last.Text(), "the end") || fakediscord.HasFile(last) != tc.file || len(it.Versions()) != tc.versions {
					t.Errorf("it ends after %d versions with %v", len(it.Versions()), last)
				}
			}, film(time.Second))
		})
	}
}

func TestADeletedMessageEndsItsAnimation(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		m := r.Await(r.Player.Run("/probe"), fakediscord.HasText("frame 3"))
		synctest.Wait()
		r.Channel.DeleteMessage(m.ID)
		before := r.Discord.Stats().Requests
		time.Sleep(time.Minute)
		if n := r.Discord.Stats().Requests - before; n != 1 {
			t.Errorf("%d requests after the deletion, want the one that finds out", n)
		}
	}, film(time.Second))
}

func TestAnUpdateIsNotOverwrittenByAFrameInFlight(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/probe")
		m := r.Await(it, fakediscord.HasText("frame 3"))
		r.Discord.Fail(fakediscord.Fault{Route: fakediscord.RouteReply, Delay: 4 * time.Second})
		time.Sleep(1100 * time.Millisecond)
		r.Reply(r.Player.Press(m, "Press"))
		time.Sleep(time.Minute)
		r.Says(it.Message(), "skipped")
	}, film(time.Second))
}

func TestAFourthAnimationInAChannelEndsAtOnce(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		for range 3 {
			r.Says(r.Reply(r.Player.Run("/probe")).Message, "frame 0")
		}
		fourth := r.Player.Run("/probe")
		r.Says(r.Reply(fourth).Message, "the end")
		r.Await(fourth, fakediscord.HasFile)
		time.Sleep(time.Minute)
		r.Says(r.Reply(r.Player.Run("/probe")).Message, "frame 0")
	}, film(time.Second))
}

// toggle is a command whose one button starts an animation, or else skips it.
func toggle() bottest.Option {
	still := chat.Message{Content: "still", Buttons: chat.Rows{{chat.Pattern("probe").To("watch").Button("Watch")}}}
	return probe(func(_ context.Context, req *chat.Request) (chat.Reply, error) {
		if len(req.Route.Args) == 0 {
			return chat.Reply{Message: still, Update: req.Action == chat.Press}, nil
		}
		return chat.Reply{Update: true, Animation: &chat.Animation{Frames: frames, Pace: time.Second, Frame: func(int) chat.Message {
			return withButton("moving")
		}}}, nil
	})
}

func TestADoubleTapDoesWhatOneTapDoes(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/probe")
		r.Reply(it)
		for _, want := range []string{"moving", "still", "moving"} {
			for range 2 {
				r.Reply(r.Player.Press(it.Message(), it.Message().Buttons()[0].Label))
				time.Sleep(300 * time.Millisecond)
			}
			time.Sleep(time.Second)
			r.Says(it.Message(), want)
		}
	}, toggle())
}

func TestAPressForAFourthAnimationSaysWhyNothingMoves(t *testing.T) {
	bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
		for range 3 {
			r.Reply(r.Player.Press(r.Reply(r.Player.Run("/probe")).Message, "Watch"))
		}
		fourth := r.Reply(r.Player.Run("/probe")).Message
		r.Told(r.Player.Press(fourth, "Watch"), "3 animations")
		time.Sleep(time.Minute)
		r.Says(r.Reply(r.Player.Press(fourth, "Watch")).Message, "moving")
	}, toggle())
}
