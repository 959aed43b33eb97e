package discord_test

import (
	"errors"
	"fmt"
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

func TestAPostIsFoundByItsNonceLongAfterwardsWhereTheBotMayReadIt(t *testing.T) {
	withClient(t, func(t *testing.T, _ *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		if _, err := c.Application(t.Context()); err != nil {
			t.Fatal(err)
		}
		in, card := ids.ID(channel.ID), chat.Card(chat.BotColour, chat.Text("Round 1"))
		plain := chat.Message{Content: "Round 1", Buttons: chat.Rows{{chat.Pattern("answer").To().Button("A")}}}
		want := map[string]ids.ID{"never": 0}
		for nonce, m := range map[string]chat.Message{"card": card, "twin": card, "plain": plain} {
			want[nonce], _ = c.Post(t.Context(), in, nonce, m)
		}
		channel.Join("Ada").PostComponents("", channel.Messages()[0].Components...)
		time.Sleep(time.Hour)
		for nonce, id := range want {
			if found, err := c.Find(t.Context(), in, nonce); err != nil || found != id || id == 0 && nonce != "never" {
				t.Errorf("for %s it found %v, %v, want %v", nonce, found, err, id)
			}
		}
		channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.ReadMessageHistory)
		if found, err := c.Find(t.Context(), in, "card"); err != nil || found != 0 {
			t.Errorf("without the permission it found %v, %v", found, err)
		}
	})
}

func TestAMessagePingsOnlyTheUserItNames(t *testing.T) {
	withClient(t, func(t *testing.T, _ *fakediscord.Server, c *discord.Client, channel *fakediscord.Channel) {
		ada, bo := channel.Join("Ada").User.ID, channel.Join("Bo").User.ID
		m := chat.Message{Content: fmt.Sprintf("<@%s> challenges <@%s>", ada, bo), PingUsers: []ids.ID{ids.ID(bo)}}
		if _, err := c.Post(t.Context(), ids.ID(channel.ID), "duel", m); err != nil {
			t.Fatal(err)
		}
		if pings := channel.Messages()[0].Pings; !slices.Equal(pings, []string{"<@" + bo.String() + ">"}) {
			t.Errorf("it pings %v", pings)
		}
	})
}
