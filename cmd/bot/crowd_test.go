package main

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebot/bot/bottest"
	"puzzlebot/commands"
	"puzzlebot/playground"
	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// rehearse sends a line as the playground's host, with the simulated players on,
// and returns the first public message that has a button.
func rehearse(t *testing.T, r *bottest.Rig, line, pack, button string) fake.Message {
	page := playground.New(r.Discord)
	defer page.Close()
	page.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "http://localhost/seats/0/crowd", strings.NewReader("true")))
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("text", line)
	if pack != "" {
		file, _ := form.CreateFormFile("file", "pack.txt")
		fmt.Fprint(file, pack)
	}
	form.Close()
	request := httptest.NewRequest(http.MethodPost, "http://localhost/seats/0/send", &body)
	request.Header.Set("Content-Type", form.FormDataContentType())
	time.Sleep(time.Second)
	page.ServeHTTP(httptest.NewRecorder(), request)
	m, err := page.Channel().WaitFor(20*time.Minute, fake.HasButton(button))
	if err != nil {
		t.Fatalf("%s: %v, after %v", line, err, page.Channel().Public())
	}
	return m
}

func TestTheSimulatedPlayersRaceSomeWellAndSomeBadly(t *testing.T) {
	puzzletest.Long(t)
	for _, game := range commands.All().Kinds().Games().Names() {
		bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
			lines := strings.Split(rehearse(t, r, "/race puzzle:"+game, "", "Rematch").Text(), "\n")
			place := func(name string) int {
				return slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, name) })
			}
			if best, hinted := place("Sim 1"), place("Sim 6"); best < 0 || hinted >= 0 && hinted < best {
				t.Errorf("%s: %s", game, strings.Join(lines, "\n"))
			}
		})
	}
}

func TestASimulatedPlayerAcceptsADuel(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Says(rehearse(t, r, "/race opponent:@Sim 2", "", "Rematch"), "Sim 2")
	})
}

func TestTheSimulatedPlayersAnswerAPack(t *testing.T) {
	bottest.Simulate(t, func(t *testing.T, r *bottest.Rig) {
		r.Says(rehearse(t, r, "/night start", "splay > 03#0 #331\n", "My rank"), "6 players")
	})
}
