package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"puzzlebot/internal/store/storetest"
	"puzzlebot/playground/fakediscord"
)

// A room is one channel's night, as its host and players see it.
type room struct {
	channel  *fakediscord.Channel
	host     fakediscord.Actor
	question fakediscord.Message
	// receipts are the answers that the bot said it had, by user id.
	receipts map[string]string
}

func newRoom(guild *fakediscord.Guild) *room {
	channel := guild.NewChannel("night")
	return &room{channel: channel, host: channel.Join("Host").With(fakediscord.ManageEvents), receipts: map[string]string{}}
}

const patience = 2 * time.Minute

// ask starts a night, and brings it to its first question.
func (r *room) ask() (err error) {
	r.host.Run("/night start pack:pack.txt seconds:90", plainChoices)
	if _, err := r.channel.WaitFor(patience, fakediscord.HasButton("I'm in")); err != nil {
		return err
	}
	// The lobby can be left only once the bot has recorded its message.
	for range 100 {
		if told, _ := r.host.Run("/night next").Wait(); !strings.Contains(told.Message.Text(), "on its way") {
			break
		}
		time.Sleep(100 * time.Millisecond)
	}
	r.question, err = r.channel.WaitFor(patience, fakediscord.HasText("Round 1 of"))
	return err
}

// answer has a new player answer, and returns what they were told, if anything.
func (r *room) answer() string {
	player := r.channel.Join(fmt.Sprint("Player ", len(r.receipts)))
	option := r.question.Buttons()[len(r.receipts)%2]
	it := player.Unchecked().Press(r.question, option.CustomID)
	response, err := it.Wait()
	if err != nil {
		return ""
	}
	told := response.Message.Text()
	for deadline := time.Now().Add(patience); response.Type == fakediscord.ResponseDeferredUpdate && time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if followUps := it.FollowUps(); len(followUps) > 0 {
			told = followUps[0].Text()
			break
		}
	}
	if strings.HasPrefix(told, "Got it") {
		r.receipts[player.User.ID.String()] = option.Label
	}
	return told
}

// audit ends the night, and checks that its question was posted once and that every receipt is in the export.
func (r *room) audit() error {
	r.host.Run("/night end")
	sealed := func(m fakediscord.Message) bool {
		return fakediscord.HasButton("My rank")(m) || fakediscord.HasText("all for tonight")(m)
	}
	if _, err := r.channel.WaitFor(patience, sealed); err != nil {
		return err
	}
	export, err := r.host.Run("/night export").WaitFor(patience, fakediscord.HasFile)
	if err != nil {
		return err
	}
	rows, err := csv.NewReader(bytes.NewReader(export.Attachments[0].Data)).ReadAll()
	if err != nil {
		return err
	}
	scored := map[string]string{}
	for _, row := range rows {
		scored[row[1]] = row[3]
	}
	for user, answer := range r.receipts {
		if scored[user] != answer {
			return fmt.Errorf("%s has a receipt for %q, and the export has %q", user, answer, scored[user])
		}
	}
	posted := 0
	for _, m := range r.channel.Public() {
		if strings.HasPrefix(m.Text(), "### Round 1 of") {
			posted++
		}
	}
	if posted != 1 {
		return fmt.Errorf("the question was posted %d times", posted)
	}
	return nil
}

func TestAStandbyTakesOverAKilledShardWithNoReceiptLost(t *testing.T) {
	database := "DATABASE_URL=" + storetest.Postgres(t)
	d := localDiscord(t, 2)
	shard := func(id int) *process {
		return spawn(t, d, database, monitored, "SHARD_COUNT=2", fmt.Sprint("SHARD_ID=", id))
	}
	first, doomed := shard(0), shard(1)
	if err := d.WaitReady(patience); err != nil {
		t.Fatal(err)
	}
	standby := shard(1)
	standby.awaitPage(t, "/healthz", http.StatusOK, "standby")

	rooms := make([]*room, 200)
	for i := range rooms {
		rooms[i] = newRoom(d.NewGuildOnShard("Puzzlers", i%2, 2))
	}
	inEach := func(do func(*room) error) {
		t.Helper()
		var all sync.WaitGroup
		for _, r := range rooms {
			time.Sleep(10 * time.Millisecond)
			all.Go(func() {
				if err := do(r); err != nil {
					t.Error(err)
				}
			})
		}
		all.Wait()
		if t.Failed() {
			t.FailNow()
		}
	}
	receipt := func(r *room) error {
		if told := r.answer(); !strings.HasPrefix(told, "Got it") {
			return fmt.Errorf("a player was told %q", told)
		}
		return nil
	}
	inEach((*room).ask)
	inEach(receipt)
	first.awaitPage(t, "/metrics", http.StatusOK, "puzzlebot_nights 100\n")

	killed := make(chan time.Time, 1)
	time.AfterFunc(time.Second, func() {
		doomed.kill()
		killed <- time.Now()
	})
	var among sync.WaitGroup
	among.Go(func() {
		for range 100 {
			rooms[1].answer()
			time.Sleep(20 * time.Millisecond)
		}
	})
	at := <-killed
	standby.awaitPage(t, "/healthz", http.StatusOK, "gateway ok")
	standby.awaitPage(t, "/metrics", http.StatusOK, "puzzlebot_nights 100\n")
	t.Logf("the standby had the shard and its nights after %v", time.Since(at).Round(time.Millisecond))
	among.Wait()

	inEach(receipt)
	inEach((*room).audit)
	if n := d.Stats().Registrations; n != 1 {
		t.Errorf("the commands were registered %d times, want once by shard 0", n)
	}
}
