package bot_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/playground/fakediscord"
)

func TestAForgottenNameSoonLeavesTheFiles(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		stored := func() bool {
			file, _ := os.ReadFile(r.Config.Store.URL)
			log, _ := os.ReadFile(r.Config.Store.URL + "-wal")
			return strings.Contains(string(file)+string(log), "Gone away")
		}
		user := r.Channel.Join("Gone away")
		r.Reply(user.Run("/race"))
		if !stored() {
			t.Fatal("the name was never stored")
		}
		r.Reply(user.Press(r.Reply(user.Run("/forget-me")).Message, "Forget me"))
		time.Sleep(70 * time.Second)
		if stored() {
			t.Error("the name is still in the files")
		}
	})
}

func TestAServersDataGoesThirtyDaysAfterItRemovesTheBot(t *testing.T) {
	for name, tc := range map[string]struct {
		leave func(*fakediscord.Guild)
		days  time.Duration
		kept  bool
	}{
		"removed":      {(*fakediscord.Guild).RemoveBot, 31, false},
		"invited back": {(*fakediscord.Guild).RemoveBot, 29, true},
		"an outage":    {(*fakediscord.Guild).GoUnavailable, 31, true},
	} {
		t.Run(name, func(t *testing.T) {
			bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
				admin, guild := r.Host.With(fakediscord.ManageGuild), r.Channel.Guild
				r.Reply(admin.Run("/settings zone:Asia/Bangkok"))
				tc.leave(guild)
				time.Sleep(time.Minute)
				r.Stop()
				time.Sleep(tc.days * 24 * time.Hour)
				r.Start()
				time.Sleep(time.Minute)
				guild.InviteBot()
				if shown := r.Reply(admin.Run("/settings")).Message.Text(); strings.Contains(shown, "**Asia/Bangkok**") != tc.kept {
					t.Errorf("the settings are %s", shown)
				}
			})
		})
	}
}
