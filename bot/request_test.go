package bot_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/words"
)

func TestARequestTellsWhoAndWhatWasPicked(t *testing.T) {
	requests := make(chan chat.Request, 1)
	command := chat.Command{
		Name:  "pick",
		About: words.Plain("A test"),
		Inputs: []chat.Input{
			chat.UserInput.Named("user", words.Plain("Who")),
			chat.ChannelInput.Named("channel", words.Plain("Where")),
			chat.RoleInput.Named("role", words.Plain("What")),
		},
		Run: func(_ context.Context, req *chat.Request) (chat.Reply, error) {
			requests <- *req
			return chat.Tell("picked"), nil
		},
	}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		guild := r.Channel.Guild
		role := guild.AddRole(fakediscord.Role{Name: "Mods", Position: 7, Permissions: fakediscord.ManageRoles, Managed: true})
		guild.Give(r.Host.User, role)
		r.Reply(r.Host.Run("/pick user:@Player channel:#puzzles role:@Mods"))
		got := <-requests
		user, channel := *got.Options.Get("user").User, *got.Options.Get("channel").Channel
		if user != (chat.Member{ID: ids.ID(r.Player.User.ID), Name: "Player", InServer: true}) || channel.ID != ids.ID(r.Channel.ID) {
			t.Errorf("got %+v and %+v", user, channel)
		}
		if got := *got.Options.Get("role").Role; got != (chat.Role{ID: ids.ID(role.ID), Name: "Mods", Position: 7, Permissions: chat.ManageRoles, Managed: true}) {
			t.Errorf("got %+v", got)
		}
		if got.Permissions != chat.Permissions(r.Host.Permissions) || !slices.Equal(got.Roles, []ids.ID{ids.ID(role.ID)}) || !got.Installed {
			t.Errorf("got %+v", got)
		}

		r.Reply(r.Host.In(r.Discord.NewGuildWithCommandsOnly("Elsewhere").NewPrivateThread("secret")).Run("/pick"))
		if got := <-requests; got.Installed || !got.InThread || !got.InPrivateThread {
			t.Errorf("in a private thread of a server without the bot got %+v", got)
		}
	}, withCommand(command))
}

func TestAFormShowsItsTextAndBringsBackItsFields(t *testing.T) {
	sizes := []chat.Choice{{Name: "Small", Value: "s"}, {Name: "Large", Value: "l"}}
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		form := r.Reply(r.Player.Run("/probe")).Form
		if form.Components[0].Content != "What has keys?" || form.Components[1].Label != "Your answer" {
			t.Errorf("the form is %+v", form)
		}
		r.Says(r.Reply(r.Player.Submit(form, "a piano")).Message, "a piano, l, no file")
		files := []fakediscord.File{{Name: "proof.txt", Data: []byte("88 keys")}}
		r.Says(r.Reply(r.Player.SubmitFiles(form, files, "a piano", "Small", "proof.txt")).Message, "a piano, s, 88 keys")
	}, probe(func(ctx context.Context, req *chat.Request) (_ chat.Reply, err error) {
		if req.Action != chat.Submit {
			return chat.Reply{Form: &chat.Form{
				Route: chat.Pattern("probe").To(), Title: "Round 1", Text: "What has keys?",
				Fields: []chat.Field{
					{Name: "answer", Label: "Your answer", Longest: 100},
					{Name: "size", Label: "Its size", Value: "l", Choices: sizes},
					{Name: "proof", Label: "Your proof", File: true, Optional: true},
				},
			}}, nil
		}
		proof := []byte("no file")
		if req.Options.Has("proof") {
			proof, err = req.Options.Get("proof").Attachment.Read(ctx, 100)
		}
		return chat.Announce(req.Options.Text("answer") + ", " + req.Options.Text("size") + ", " + string(proof)), err
	}))
}

func TestACardStaysOneWhenAPlainMessageReplacesIt(t *testing.T) {
	for _, work := range []time.Duration{0, 5 * time.Second} {
		bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
			m := r.Reply(r.Player.Run("/probe")).Message
			for _, want := range []string{"a card", "plain again"} {
				time.Sleep(time.Second)
				m = r.Await(r.Player.Press(m, "Press"), fakediscord.HasText(want))
				if !m.IsCard() || m.Text() != want {
					t.Errorf("the message is %v, want a card with %q", m, want)
				}
			}
		}, probe(func(_ context.Context, req *chat.Request) (chat.Reply, error) {
			switch {
			case req.Action == chat.Run:
				return chat.Reply{Message: withButton("plain")}, nil
			case len(req.Route.Args) == 0:
				menu := chat.Menu{Choices: []chat.Button{chat.Pattern("probe").To("chosen").Button("Press")}}
				return chat.Reply{Message: chat.Card(chat.BotColour, chat.Text("a card"), menu), Update: true}, nil
			}
			time.Sleep(work)
			return chat.Reply{Message: chat.Message{Content: "plain again"}, Update: true}, nil
		}))
	}
}
