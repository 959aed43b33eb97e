package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	neturl "net/url"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"puzzlebot/internal/store/storetest"
	fake "puzzlebot/playground/fakediscord"
)

// atHome racers are served over an uplink of 5 Mbit/s, with a round trip of 100 ms.
const atHome, uplinkBytes, roundTrip = 40, 5_000_000 / 8, 100 * time.Millisecond

// uplink returns the address of a proxy through which all requests share a slow line.
func uplink(b *testing.B, d *fake.Server) string {
	const packet, headers = 1400, 1100
	target, _ := neturl.Parse(d.URL())
	line, proxy := rate.NewLimiter(uplinkBytes, packet), httputil.NewSingleHostReverseProxy(&neturl.URL{Scheme: "http", Host: target.Host})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// Each packet has some 4% more than its data.
		for left := (headers + int(r.ContentLength)) * 104 / 100; left > 0; left -= packet {
			_ = line.WaitN(r.Context(), min(left, packet))
		}
		proxy.ServeHTTP(w, r)
	}))
	b.Cleanup(server.Close)
	d.SetLatency(roundTrip)
	return server.URL + target.Path
}

func ownCPU() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &used) // it fails only for a bad argument
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkRace has a crowd of players each press once a second in one race of the
// real program, with pictures. Each wanders for ten moves, restarts, and wins.
// Each size takes about a minute: run it with -benchtime 1x.
func BenchmarkRace(b *testing.B) {
	// The local Discord shares the processor with the bot, so it spends memory instead.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	for _, size := range []int{atHome, 1000, 2000} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				raceCrowd(b, size)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func raceCrowd(b *testing.B, size int) {
	must := func(m fake.Message, err error) fake.Message {
		if err != nil {
			b.Fatal(err)
		}
		return m
	}
	d, err := fake.Start(fake.Options{IdentifyInterval: -1, NoHistory: true})
	must(fake.Message{}, err)
	defer d.Close()
	url, channel := storetest.SQLite(b), d.NewGuild("Puzzlers").NewChannel("puzzles")
	api, before := d.URL(), ownCPU()
	if size == atHome {
		api = uplink(b, d)
	}
	bot := spawn(b, d, "DATABASE_URL="+url, "DISCORD_API_URL="+api)
	must(fake.Message{}, d.WaitReady(time.Minute))
	players := make([]fake.Actor, size)
	for i := range players {
		players[i] = channel.Join("Player " + strconv.Itoa(i))
		if size == atHome {
			players[i] = players[i].Late(roundTrip / 2)
		}
	}
	players[0].Run("/race puzzle:hunt level:medium")
	board := must(channel.WaitFor(time.Minute, fake.Announces("Closes")))

	win, runs := shortestWin(b, url), make([]raceRun, size)
	var running sync.WaitGroup
	for i, player := range players {
		running.Go(func() {
			// Everyone opens their copy within five seconds.
			time.Sleep(5 * time.Second * time.Duration(i) / time.Duration(size))
			runs[i] = raceRun{player: player, shown: board, next: time.Now()}
			runs[i].play(rand.New(rand.NewPCG(1, uint64(i))), win)
		})
	}
	running.Wait()
	var latencies []time.Duration
	var end time.Time
	var withoutPicture float64
	for _, run := range runs {
		must(run.shown, run.err)
		latencies = append(latencies, run.latencies...)
		if run.shown.At.After(end) {
			end = run.shown.At
		}
		withoutPicture += float64(run.withoutPicture)
	}
	result := must(channel.WaitFor(time.Minute, func(m fake.Message) bool { return fake.HasButton("Rematch")(m) && fake.HasFile(m) }))
	peak := peakMemory(b, bot.cmd.Process.Pid)
	bot.terminate()

	slices.Sort(latencies)
	used := bot.cmd.ProcessState
	b.ReportMetric(latencies[len(latencies)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(latencies[len(latencies)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(result.At.Sub(end).Seconds()*1000, "end-to-result-ms")
	b.ReportMetric(peak, "peak-MB")
	b.ReportMetric((used.UserTime()+used.SystemTime()).Seconds()*1000/float64(len(latencies)), "cpu-ms/press")
	b.ReportMetric((ownCPU()-before).Seconds()*1000/float64(len(latencies)), "discord-cpu-ms/press")
	b.ReportMetric(withoutPicture, "without-picture")
}

// peakMemory is in megabytes. The figure that an ended process leaves will not
// do, since it starts from the size of its parent, which holds the whole local Discord.
func peakMemory(b *testing.B, pid int) (megabytes float64) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err == nil {
		_, line, _ := strings.Cut(string(status), "VmHWM:")
		_, err = fmt.Sscan(line, &megabytes)
	}
	if err != nil {
		b.Fatal(err)
	}
	return megabytes / 1024
}

// A raceRun is one player's presses.
type raceRun struct {
	player         fake.Actor
	shown          fake.Message
	next           time.Time
	latencies      []time.Duration
	withoutPicture int
	err            error
}

func (r *raceRun) play(random *rand.Rand, win []string) {
	r.press("Play")
	for range 10 {
		open := slices.DeleteFunc(r.shown.Buttons(), func(b fake.Component) bool {
			return b.Disabled || !slices.Contains([]string{"← Left", "↑ Up", "↓ Down", "→ Right", "Wait", "Undo"}, b.Label)
		})
		if len(open) > 0 {
			r.press(open[random.IntN(len(open))].Label)
		}
	}
	if restart, found := r.shown.Button("Restart"); found && !restart.Disabled {
		r.press("Restart")
	}
	for _, label := range win {
		r.press(label)
	}
}

// press waits for the player's next second, and then for the board that answers the press.
func (r *raceRun) press(label string) {
	if r.err != nil {
		return
	}
	time.Sleep(time.Until(r.next))
	before, press := r.shown, r.player.Press(r.shown, label)
	defer press.Forget()
	r.shown, r.err = press.WaitFor(time.Minute, func(m fake.Message) bool {
		return m.Private() && (m.ID != before.ID || m.Text() != before.Text())
	})
	r.next, r.latencies = press.At.Add(time.Second), append(r.latencies, r.shown.At.Sub(press.At))
	if !fake.HasFile(r.shown) {
		r.withoutPicture++
	}
}
