package bot_test

import (
	"context"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/chat"
	"puzzlebot/playground/fakediscord"
)

// board is a command, and a button, whose reply is a picture with a text version.
func board(work time.Duration, more ...chat.File) bottest.Option {
	return probe(func(_ context.Context, req *chat.Request) (chat.Reply, error) {
		time.Sleep(work)
		files := append(file(func() ([]byte, error) { return []byte("x"), nil }), more...)
		files[0].Small = true
		m := chat.Card(chat.BotColour, chat.Picture(files), chat.Instead("text"), withButton("").Buttons)
		return chat.Reply{Message: m, Update: req.Action == chat.Press}, nil
	})
}

func TestABoardsPictureComesWithTheFirstResponse(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		first := r.Reply(r.Player.Run("/probe")).Message
		second := r.Reply(r.Player.Press(first, "Press")).Message
		time.Sleep(time.Minute)
		if now, _ := r.Channel.Message(first.ID); len(first.Attachments) != 1 || len(second.Attachments) != 1 || now.Edits != 1 {
			t.Errorf("got %v and %v, and in the end %d edits", first, second, now.Edits)
		}
	}, board(0))
}

func TestALargerFileTakesTheBoardsPlace(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		it := r.Player.Run("/probe")
		if first := r.Reply(it).Message; len(first.Attachments) != 1 {
			t.Errorf("the first response is %v", first)
		}
		r.Await(it, func(m fakediscord.Message) bool {
			return len(m.Attachments) == 1 && string(m.Attachments[0].Data) == "film"
		})
	}, board(0, file(func() ([]byte, error) { return []byte("film"), nil })...))
}

func TestAFilmFollowsWhicheverResponseDiscordTook(t *testing.T) {
	for taken, fault := range map[string]fakediscord.Fault{
		"picture": {Route: fakediscord.RouteCallback, Delay: 10 * time.Second, AfterEffect: true},
		"text":    {Route: fakediscord.RouteCallback, Delay: 10 * time.Second},
	} {
		t.Run(taken, func(t *testing.T) {
			bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
				check := func(it *fakediscord.Interaction) fakediscord.Message {
					if first := r.Reply(it).Message; fakediscord.HasFile(first) != (taken == "picture") {
						t.Errorf("the first response is %v", first)
					}
					time.Sleep(time.Minute)
					m := it.Message()
					if m.Text() != "" || len(m.Attachments) != 1 || string(m.Attachments[0].Data) != "film" {
						t.Errorf("in the end the reply is %v", m)
					}
					return m
				}
				r.Discord.Fail(fault)
				posted := check(r.Player.Run("/probe"))
				r.Discord.Fail(fault)
				check(r.Player.Press(posted, "Press"))
			}, board(0, file(func() ([]byte, error) { return []byte("film"), nil })...))
		})
	}
}

func TestABoardThatCannotBeSentComesAsText(t *testing.T) {
	limit := func(r *bottest.Rig) { r.Channel.Guild.LimitUploads() }
	for name, tc := range map[string]struct {
		work    time.Duration
		trouble func(*bottest.Rig)
	}{
		"refused":                 {0, limit},
		"refused after slow work": {5 * time.Second, limit},
		"no permission":           {0, func(r *bottest.Rig) { r.Channel.SetBotPermissions(fakediscord.ViewChannel) }},
		"a slow upload": {0, func(r *bottest.Rig) {
			r.Discord.Fail(fakediscord.Fault{Route: fakediscord.RouteCallback, Delay: 10 * time.Second})
		}},
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
				tc.trouble(r)
				it := r.Player.Run("/probe")
				r.Reply(it)
				time.Sleep(time.Minute)
				if m := it.Message(); m.Text() != "text" || fakediscord.HasFile(m) {
					t.Errorf("the reply is %v", m)
				}
			}, board(tc.work))
		})
	}
}

func TestNoFilmFollowsAPictureThatWasRefused(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Channel.Guild.LimitUploads()
		it := r.Player.Run("/probe")
		time.Sleep(time.Minute)
		if m := it.Message(); m.Text() != "text" || m.Edits != 0 {
			t.Errorf("the reply is %v, after %d edits", m, m.Edits)
		}
	}, board(0, file(func() ([]byte, error) { return []byte("film"), nil })...))
}

func TestAReplySaysWhenItsFileIsRefused(t *testing.T) {
	for _, content := range []string{"It is in the attached file.", strings.Repeat("x", chat.MaxContent)} {
		bottest.Simulate(t, func(_ *testing.T, r *bottest.Rig) {
			r.ExpectErrors()
			r.Channel.Guild.LimitUploads()
			r.Says(r.Await(r.Player.Run("/probe"), fakediscord.HasText("could not send the file")), content)
			r.Await(r.Player.Speaking("th").Run("/probe"), fakediscord.HasText("ส่งไฟล์"))
		}, probe(func(context.Context, *chat.Request) (chat.Reply, error) {
			return chat.Reply{Message: chat.Message{Content: content, Files: file(func() ([]byte, error) { return []byte("x"), nil })}}, nil
		}))
	}
}

func TestSlowUploadsKeepFewFilesInMemory(t *testing.T) {
	var made atomic.Int32
	large := make([]byte, 5<<20)
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Discord.Fail(fakediscord.Fault{Method: http.MethodPatch, Delay: 10 * time.Second, Times: -1})
		for range 6 {
			r.Reply(r.Channel.Join("Player").Run("/probe"))
			time.Sleep(time.Millisecond)
		}
		time.Sleep(5 * time.Second)
		early := made.Load()
		time.Sleep(time.Minute)
		if early != 2 || made.Load() != 6 {
			t.Errorf("%d files were made before any was uploaded and %d in all, want a server's share of 2 and then 6", early, made.Load())
		}
	}, probe(func(context.Context, *chat.Request) (chat.Reply, error) {
		return chat.Reply{Message: chat.Message{Content: "answer", Files: file(func() ([]byte, error) {
			made.Add(1)
			return large, nil
		})}}, nil
	}))
}

func TestRepliesThatWaitForTheirFilesAreBounded(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Discord.Fail(fakediscord.Fault{Method: http.MethodPatch, Delay: 10 * time.Second, Times: -1})
		for range 20 {
			r.Says(r.Reply(r.Player.Run("/probe")).Message, "answer")
		}
		r.Told(r.Player.Run("/probe"), "still working")
		r.Says(r.Reply(r.Host.Run("/probe")).Message, "answer")
		time.Sleep(time.Minute)
		r.Says(r.Reply(r.Player.Run("/probe")).Message, "answer")
	}, probe(func(context.Context, *chat.Request) (chat.Reply, error) {
		files := file(func() ([]byte, error) { return []byte("x"), nil })
		files[0].Small = true
		return chat.Reply{Message: chat.Message{Content: "answer", Files: files}}, nil
	}))
}
