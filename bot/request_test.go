package bot_test

import (
	"context"
	"slices"
	"testing"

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
	const picture = "https://example.org/garden.jpg"
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		form := r.Reply(r.Player.Run("/probe")).Form
		if len(form.Components) != 2 || form.Components[0].Content != "What has keys?" || form.Components[1].Label != "Your answer" {
			t.Errorf("the form is %+v", form)
		}
		if m := r.Reply(r.Player.Submit(form, "a piano")).Message; m.Content != "a piano" || m.Embeds[0].Image.URL != picture {
			t.Errorf("the reply is %+v", m)
		}
	}, probe(func(_ context.Context, req *chat.Request) (chat.Reply, error) {
		if req.Action == chat.Submit {
			return chat.Reply{Message: chat.Message{Content: req.Options.Text("answer"), Picture: picture}}, nil
		}
		return chat.Reply{Form: &chat.Form{
			Route: chat.Pattern("probe").To(), Title: "Round 1", Text: "What has keys?",
			Fields: []chat.Field{{Name: "answer", Label: "Your answer", Longest: 100}},
		}}, nil
	}))
}
