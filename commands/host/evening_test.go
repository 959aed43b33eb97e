package host_test

import (
	"database/sql"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	fake "puzzlebot/playground/fakediscord"
)

// An evening is a rig with the steps that tests of nights share.
type evening struct {
	*bottest.Rig
	t testing.TB
}

func simulate(t *testing.T, test func(*evening), options ...bottest.Option) {
	t.Helper()
	t.Parallel()
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) { test(&evening{Rig: r, t: t}) }, options...)
}

// stored opens the database as a shard that serves nobody.
func (e *evening) stored() *store.Store {
	e.t.Helper()
	db, err := store.Open(e.t.Context(), store.Config{URL: e.Config.Store.URL, Shard: 99})
	e.must(err)
	return db
}

// night reads the one running night from the database.
func (e *evening) night() night.Night {
	e.t.Helper()
	db := e.stored()
	defer db.Close()
	running, err := db.LiveNights(e.t.Context())
	e.must(err)
	n, err := db.Night(e.t.Context(), running[0].ID)
	e.must(err)
	return n
}

// database opens the bot's file beside it.
func (e *evening) database(use func(*sql.DB)) {
	db, err := sql.Open("sqlite", e.Config.Store.URL)
	e.must(err)
	defer db.Close()
	use(db)
}

func (e *evening) execute(query string, args ...any) {
	e.database(func(db *sql.DB) {
		_, err := db.Exec(query, args...)
		e.must(err)
	})
}

func (e *evening) must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
}

// run gives a command as the host, and checks the reply for each phrase.
func (e *evening) run(line string, phrases ...string) fake.Message {
	e.t.Helper()
	m := e.Reply(e.Host.Run(line)).Message
	e.Says(m, phrases...)
	return m
}

// await returns the public message with a phrase, once the bot has had time to record it.
func (e *evening) await(phrase string) fake.Message {
	e.t.Helper()
	return e.awaitFor(5*time.Minute, phrase)
}

func (e *evening) awaitFor(timeout time.Duration, phrase string) fake.Message {
	e.t.Helper()
	m, err := e.Channel.WaitFor(timeout, fake.Announces(phrase))
	if err != nil {
		e.t.Fatalf("no %q in:\n%s", phrase, e.transcript())
	}
	time.Sleep(20 * time.Millisecond)
	return m
}

// begin starts a night of one-minute questions, and returns the first.
func (e *evening) begin(options string) fake.Message {
	e.t.Helper()
	e.run("/night start practice:false seconds:60 "+options, "lobby is open")
	e.await("Puzzle night")
	e.run("/night next")
	return e.await("Round 1 of")
}

// finish closes an open round, and returns its reveal.
func (e *evening) finish(round int) fake.Message {
	e.t.Helper()
	e.run("/night next", "closed")
	return e.await(fmt.Sprintf("Round %d: the answer", round))
}

// options returns the labels of the open question's right option, and of a wrong one.
func (e *evening) options() (right, wrong string) {
	round, _ := e.night().Open()
	q := round.Question
	return q.Label(q.Answer), q.Options[(slices.Index(q.OptionIDs(), q.Answer)+1)%len(q.Options)].Label
}

// playRound gives the right answer for each player.
func (e *evening) playRound(question fake.Message, players ...fake.Actor) {
	e.t.Helper()
	right, _ := e.options()
	for _, p := range players {
		e.Told(p.Press(question, right), "Got it")
	}
}

func (e *evening) players(n int) []fake.Actor {
	players := make([]fake.Actor, n)
	for i := range players {
		players[i] = e.Channel.Join(fmt.Sprint("Player ", i+1))
	}
	return players
}

// export returns the rows of the CSV under its header.
func (e *evening) export() [][]string {
	e.t.Helper()
	file := e.Await(e.Host.Run("/night export"), fake.HasFile).Attachments[0]
	text, forExcel := strings.CutPrefix(string(file.Data), "\ufeff")
	if !forExcel {
		e.t.Error("the export has no byte-order mark")
	}
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	e.must(err)
	if got := strings.Join(rows[0], ","); got != "round,user_id,name,answer,correct,milliseconds,points" {
		e.t.Errorf("the header is %q", got)
	}
	return rows[1:]
}

// now returns a message as it is now.
func (e *evening) now(m fake.Message) fake.Message {
	m, _ = e.Channel.Message(m.ID)
	return m
}

// deadline reads a message's countdown.
func (e *evening) deadline(m fake.Message) time.Time {
	e.t.Helper()
	match := regexp.MustCompile(`<t:(\d+):R>`).FindStringSubmatch(e.now(m).Text())
	if match == nil {
		e.t.Fatalf("no countdown in %v", e.now(m))
	}
	seconds, _ := strconv.ParseInt(match[1], 10, 64)
	return time.Unix(seconds, 0)
}

// between checks that a stretch of time is from least to most seconds.
func (e *evening) between(what string, got time.Duration, least, most float64) {
	e.t.Helper()
	if got.Seconds() < least || got.Seconds() > most {
		e.t.Errorf("%s is %v, want %v to %v s", what, got, least, most)
	}
}

// posted checks how many public messages have a phrase.
func (e *evening) posted(phrase string, want int) {
	e.t.Helper()
	if got := strings.Count(e.transcript(), phrase); got != want {
		e.t.Errorf("%q was posted %d times, want %d:\n%s", phrase, got, want, e.transcript())
	}
}

func (e *evening) transcript() string {
	var b strings.Builder
	for _, m := range e.Channel.Public() {
		fmt.Fprintf(&b, "\n——— %s\n%s\n", m.Timestamp.Format(time.TimeOnly), m.Text())
		for _, file := range m.Attachments {
			fmt.Fprintf(&b, "(%s) ", file.Filename)
		}
		for _, button := range m.Buttons() {
			fmt.Fprintf(&b, "[%s]", button.Label)
		}
	}
	return b.String()
}
