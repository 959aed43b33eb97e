package discord_test

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebot/bot/discord"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/playground/fakediscord"
)

func is(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s gave %v, want %v", what, got, want)
	}
}

func TestAnEventIsMadeOnceChangedAndRemoved(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		var servers chat.Servers = c
		ctx, guild, in := t.Context(), channel.Guild, ids.ID(channel.Guild.ID)
		e := chat.Event{Name: strings.Repeat("night ", 30), Location: "#puzzles", Start: time.Now().Add(time.Hour), End: time.Now().Add(2 * time.Hour)}
		id, err := servers.CreateEvent(ctx, in, e)
		is(t, "creating", err, nil)
		e.Name = "Halloween"
		is(t, "editing", servers.EditEvent(ctx, in, id, e), nil)
		if got := guild.Events(); len(got) != 1 || got[0].Name != e.Name || !got[0].Start.Equal(e.Start) || got[0].Place.Location != e.Location {
			t.Errorf("the server has %v", got)
		}
		is(t, "deleting", servers.DeleteEvent(ctx, in, id), nil)
		is(t, "editing a deleted one", servers.EditEvent(ctx, in, id, e), chat.ErrGone)

		d.Fail(fakediscord.Fault{Status: http.StatusBadGateway, AfterEffect: true})
		if _, err := servers.CreateEvent(ctx, in, e); err == nil || len(guild.Events()) != 1 {
			t.Errorf("a lost answer gave %v and %d events", err, len(guild.Events()))
		}
		for range 100 {
			_, err = servers.CreateEvent(ctx, in, e)
		}
		is(t, "the 101st", err, chat.ErrRefused)
		guild.SetBotPermissions(fakediscord.ManageEvents)
		_, err = servers.CreateEvent(ctx, in, e)
		is(t, "Manage Events alone", err, chat.ErrShutOut)
	})
}

func TestARoleIsHandedOutOnlyWhereDiscordAllows(t *testing.T) {
	withClient(t, func(t *testing.T, _ *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		ctx, guild, ada := t.Context(), channel.Guild, channel.Join("Ada").User
		champion, above := guild.NewRole("Champion", false), guild.AddRole(fakediscord.Role{Name: "Admin", Position: 300, Permissions: fakediscord.Administrator})
		in, who := ids.ID(guild.ID), ids.ID(ada.ID)
		_, err := c.Application(ctx)
		is(t, "starting", err, nil)
		roles, err := c.Roles(ctx, in)
		if want := (chat.Role{ID: ids.ID(above.ID), Name: "Admin", Position: 300, Permissions: 8}); err != nil || len(roles) != 4 || roles[3] != want || !roles[1].HeldByBot || !roles[1].Managed {
			t.Errorf("the roles are %+v, %v", roles, err)
		}

		is(t, "adding", c.AddRole(ctx, in, who, ids.ID(champion.ID)), nil)
		held := guild.RolesOf(ada)
		is(t, "removing", c.RemoveRole(ctx, in, who, ids.ID(champion.ID)), nil)
		if !slices.Equal(held, []fakediscord.ID{champion.ID}) || len(guild.RolesOf(ada)) > 0 {
			t.Errorf("she held %v, and then %v", held, guild.RolesOf(ada))
		}
		is(t, "a role above the bot's", c.AddRole(ctx, in, who, ids.ID(above.ID)), chat.ErrShutOut)
		is(t, "a deleted role", c.AddRole(ctx, in, who, 5), chat.ErrGone)
		guild.Leave(ada)
		is(t, "a member who left", c.RemoveRole(ctx, in, who, ids.ID(champion.ID)), chat.ErrGone)
	})
}

func TestOnlyARemovalTakesAServerOffTheList(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		if _, known := c.MemberOf(); known {
			t.Error("the list is known before the gateway gave it")
		}
		defer listen(t, c)()
		guild := channel.Guild
		for i, step := range []struct {
			happen func()
			want   int
		}{{func() {}, 1}, {guild.GoUnavailable, 1}, {guild.RemoveBot, 0}, {guild.InviteBot, 1}, {func() { d.NewGuild("Another") }, 2}} {
			step.happen()
			synctest.Wait()
			if servers, known := c.MemberOf(); !known || len(servers) != step.want {
				t.Errorf("after step %d the bot is in %v", i, servers)
			}
		}
	})
}
