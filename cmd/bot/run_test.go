package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"puzzlebot/commands"
	"puzzlebot/playground/fakediscord"
	"puzzlebot/playground/fakediscord/openapi"
)

// localDiscord starts a local Discord whose rules the test's bots must keep.
func localDiscord(t testing.TB, shards int) *fakediscord.Server {
	t.Helper()
	d, err := fakediscord.Start(fakediscord.Options{Validate: openapi.Validator(), IdentifyInterval: -1, Shards: shards})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if violations := d.Violations(); len(violations) > 0 {
			t.Error(violations)
		}
		d.Close()
	})
	return d
}

// eventually waits for what a process does in its own time.
func eventually(t testing.TB, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

const monitored = "HTTP_ADDR=127.0.0.1:0"

// get fetches a page of a process that was spawned monitored.
func (p *process) get(t testing.TB, path string) (status int, body string) {
	t.Helper()
	var address []string
	eventually(t, "the monitor", func() bool {
		address = regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(p.output())
		return address != nil
	})
	resp, err := http.Get("http://" + address[1] + path)
	if err != nil {
		t.Fatal(err)
	}
	defer resp.Body.Close()
	text, err := io.ReadAll(resp.Body)
	if err != nil {
		t.Fatal(err)
	}
	return resp.StatusCode, string(text)
}

func (p *process) awaitPage(t testing.TB, path string, status int, text string) {
	t.Helper()
	eventually(t, path+" to say "+text, func() bool {
		got, body := p.get(t, path)
		return got == status && strings.Contains(body, text)
	})
}

func TestTheBinaryRunsReportsAndStopsWithItsWalksFinished(t *testing.T) {
	t.Parallel()
	d := localDiscord(t, 1)
	bot := spawn(t, d, monitored)
	if err := d.WaitReady(time.Minute); err != nil {
		t.Fatal(err)
	}
	bot.awaitPage(t, "/healthz", http.StatusOK, "gateway ok\ndatabase ok")
	if !strings.Contains(bot.output(), "oauth2/authorize?client_id="+d.Bot().ID.String()) {
		t.Error("no invite link")
	}

	d.Fail(fakediscord.Fault{Route: fakediscord.RouteReply, RetryAfter: 10 * time.Millisecond})
	walk := d.NewGuild("Puzzlers").NewChannel("puzzles").Join("Player").Run("/maze size:25 speed:slow")
	for _, metric := range []string{"walks 1", "nights 0", "first_response_seconds_count 1", "rate_limited_total 1", "errors_total 0"} {
		bot.awaitPage(t, "/metrics", http.StatusOK, "puzzlebot_"+metric+"\n")
	}
	d.RefuseLinks(time.Hour)
	d.DropLinks()
	bot.awaitPage(t, "/healthz", http.StatusServiceUnavailable, "gateway down")

	if status := bot.terminate(); status != 0 {
		t.Errorf("exit status %d", status)
	}
	if last := walk.Message(); !fakediscord.HasButton("Another")(last) || !fakediscord.HasFile(last) {
		t.Errorf("the walk was left at %v", last)
	}
}

func TestARefusedTokenIsAPlainExit(t *testing.T) {
	t.Parallel()
	d, err := fakediscord.Start(fakediscord.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	bot := spawn(t, d, "DISCORD_TOKEN="+someToken)
	status, output := bot.wait(), bot.output()
	if status != 1 || !strings.HasPrefix(output, "puzzlebot: DISCORD_TOKEN was refused") || strings.Count(output, "\n") != 1 || d.Stats().Requests != 1 {
		t.Errorf("exit status %d after %d requests", status, d.Stats().Requests)
	}
}

func TestThePlaygroundLeavesTheRealSettingsAlone(t *testing.T) {
	t.Parallel()
	d, database := localDiscord(t, 1), filepath.Join(t.TempDir(), "real.db")
	p := withEnvFile(t, "DISCORD_TOKEN="+d.Token(), "DISCORD_API_URL="+d.URL(), "DATABASE_URL="+database, "HTTP_ADDR=0.0.0.0:0")
	printed, stdout := io.Pipe()
	p.puzzles, p.stdout, p.stderr = commands.All(), stdout, io.Discard
	ctx, stop := context.WithCancel(t.Context())
	status := make(chan int)
	go func() {
		defer close(status)
		defer stdout.Close()
		status <- p.main(ctx, []string{"playground"})
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	stop()
	if !strings.Contains(line, "http://127.0.0.1:") || <-status != 0 {
		t.Errorf("it printed %q", line)
	}
	if _, err := os.Stat(database); err == nil || d.Stats().Requests > 0 {
		t.Error("the real database or Discord was used")
	}
}

func TestWithNoTokenItExplainsAndAPortInUseIsNamed(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	p := withEnvFile(t, "HTTP_ADDR="+taken.Addr().String())
	if got := runProgram(p, ""); got.status != 1 || !strings.Contains(got.stdout, p.envFile) || !strings.Contains(got.stderr, "in use by another program") {
		t.Errorf("got %+v", got)
	}
}
