package discord_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"puzzlebot/bot/discord"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/playground/fakediscord"
)

func TestASlowPostIsWaitedFor(t *testing.T) {
	withClient(t, func(t *testing.T, d *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		d.Fail(fakediscord.Fault{Delay: 16 * time.Second, AfterEffect: true, Times: -1})
		if err := post(t.Context(), c, channel, "a"); err != nil || d.Stats().Requests != 1 {
			t.Errorf("got %v after %d requests", err, d.Stats().Requests)
		}
	})
}

func TestAPrivateThreadShutsTheBotOutUntilItIsAdded(t *testing.T) {
	withClient(t, func(t *testing.T, _ *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		thread := channel.Guild.NewPrivateThread("secret")
		before := post(t.Context(), c, thread, "a")
		thread.AddBot()
		if after := post(t.Context(), c, thread, "a"); !errors.Is(before, chat.ErrShutOut) || after != nil {
			t.Errorf("got %v, and then %v", before, after)
		}
	})
}

func TestRecentFindsTheBotsOwnPostsWhereItMayReadThem(t *testing.T) {
	withClient(t, func(t *testing.T, _ *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		_, err := c.Application(t.Context())
		err = errors.Join(err, post(t.Context(), c, channel, "old"))
		time.Sleep(time.Minute)
		since, in, route := time.Now(), ids.ID(channel.ID), chat.Pattern("answer:{round}").To("1")
		id, postErr := c.Post(t.Context(), in, "new", chat.Message{Content: "Round 1", Buttons: chat.Rows{{route.Button("A")}}})
		channel.Join("Ada").Post("Round 1")

		found, findErr := c.Recent(t.Context(), in, since)
		want := []chat.Sent{{ID: id, Content: "Round 1", Routes: []chat.Route{chat.ParseRoute(route.String())}}}
		if err = errors.Join(err, postErr, findErr); err != nil || !reflect.DeepEqual(found, want) {
			t.Errorf("found %v, %v", found, err)
		}
		channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.ReadMessageHistory)
		if found, err := c.Recent(t.Context(), in, since); err != nil || len(found) > 0 {
			t.Errorf("without the permission it found %v, %v", found, err)
		}
	})
}

func TestAMessagePingsOnlyTheUserItNames(t *testing.T) {
	withClient(t, func(t *testing.T, _ *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		ada, bo := channel.Join("Ada").User.ID, channel.Join("Bo").User.ID
		m := chat.Message{Content: fmt.Sprintf("<@%s> challenges <@%s>", ada, bo), PingUser: ids.ID(bo)}
		if _, err := c.Post(t.Context(), ids.ID(channel.ID), "duel", m); err != nil {
			t.Fatal(err)
		}
		if pings := channel.Messages()[0].Pings; !slices.Equal(pings, []string{"<@" + bo.String() + ">"}) {
			t.Errorf("it pings %v", pings)
		}
	})
}
