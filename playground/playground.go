// Package playground shows a local Discord's channel in the browser. It acts
// only as that Discord's users do, so it knows nothing of the bot's commands
// beyond a few examples.
package playground

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"strconv"
	"sync"

	"puzzlebot/playground/fakediscord"
	"puzzlebot/words"
)

const players = 3

//go:embed web
var web embed.FS

// Playground is the page and what it talks to. It answers only its own page,
// on a loopback address.
type Playground struct {
	http.Handler

	discord *fakediscord.Server
	channel *fakediscord.Channel
	seats   []*seat
	crowd   *crowd
	open    context.Context
	close   context.CancelFunc
}

// A seat is a member whom the page can act as.
type seat struct {
	actor fakediscord.Actor

	mu   sync.Mutex
	form fakediscord.Form // the last one opened
}

// A user is a seat as one tab has it, in that tab's language.
type user struct {
	fakediscord.Actor
	*seat
	lang words.Language
}

func (s *seat) in(lang words.Language) *user {
	return &user{Actor: s.actor.Speaking(string(lang)), seat: s, lang: lang}
}

// New makes a guild with one channel, a host and a few players.
func New(discord *fakediscord.Server) *Playground {
	guild := discord.NewGuild("Playground")
	guild.NewRole("Puzzlers", true)
	guild.NewRole("Champion", false)
	guild.NewRole("Moderators", false)
	p := &Playground{discord: discord, channel: guild.NewChannel("puzzles")}
	p.open, p.close = context.WithCancel(context.Background())
	p.seats = []*seat{{actor: p.channel.Join("Host").With(fakediscord.Administrator)}}
	for i := range players {
		p.seats = append(p.seats, &seat{actor: p.channel.Join(fmt.Sprint("Player ", i+1))})
	}
	p.crowd = newCrowd(p.channel)

	page, _ := fs.Sub(web, "web")
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.HandleFunc("GET /files/{id}", p.serveFile)
	mux.HandleFunc("GET /seats/{seat}/events", p.seated(p.stream))
	mux.HandleFunc("POST /seats/{seat}/suggest", p.seated(takingJSON((*user).suggest)))
	mux.HandleFunc("POST /seats/{seat}/send", p.seated(takingFiles((*user).send)))
	mux.HandleFunc("POST /seats/{seat}/press", p.seated(takingJSON((*user).press)))
	mux.HandleFunc("POST /seats/{seat}/menu", p.seated(takingJSON((*user).runMenu)))
	mux.HandleFunc("POST /seats/{seat}/submit", p.seated(takingFiles((*user).submit)))
	mux.HandleFunc("POST /seats/{seat}/delete", p.seated(takingJSON((*user).delete)))
	mux.HandleFunc("POST /seats/{seat}/crowd", p.seated(takingJSON(p.switchCrowd)))
	p.Handler = guard(mux)
	return p
}

// Channel is the one that the page shows.
func (p *Playground) Channel() *fakediscord.Channel { return p.channel }

// Close ends the simulated players and the pages' event streams, for which an
// http.Server's Shutdown would otherwise wait.
func (p *Playground) Close() {
	p.close()
	p.crowd.set(p.open, false)
}

type seatHandler func(*user, http.ResponseWriter, *http.Request)

func (p *Playground) seated(handle seatHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		i, err := strconv.Atoi(r.PathValue("seat"))
		if err != nil || i < 0 || i >= len(p.seats) {
			http.NotFound(w, r)
			return
		}
		handle(p.seats[i].in(words.Find(r.URL.Query().Get("language"))), w, r)
	}
}
