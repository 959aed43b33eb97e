package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"syscall"
	"time"

	"puzzlebot/bot"
	"puzzlebot/bot/discord"
	"puzzlebot/bot/monitor"
	"puzzlebot/internal/store"
)

// run serves Discord.
func (p program) run(ctx context.Context, s settings) error {
	token, badToken := s.token()
	apiURL, badURL := s.apiURL()
	shard, badShard := s.shard()
	log, badLevel := p.logger(s)
	if err := errors.Join(badToken, badURL, badShard, badLevel); err != nil {
		return err
	}
	m := monitor.New()
	if s.HTTPAddr != "" {
		address, stop, err := serve(s.HTTPAddr, m)
		if err != nil {
			return err
		}
		defer stop()
		log.Info("serving /healthz and /metrics", "address", address)
	}
	return bot.Run(ctx, bot.Config{
		Discord: discord.Config{Token: token, APIURL: apiURL},
		Store:   store.Config{URL: s.DatabaseURL},
		Shard:   shard, Puzzles: p.puzzles, Log: log, Monitor: m,
		Known: func(a discord.Application) {
			fmt.Fprintf(p.stdout, "Invite %s to a server:\n%s\n", a.Name, a.Invite())
		},
	})
}

// serve answers HTTP at HTTP_ADDR until stop is called.
func serve(address string, handler http.Handler) (bound string, stop func(), err error) {
	if !strings.Contains(address, ":") {
		address = net.JoinHostPort(loopback, address)
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return "", nil, fmt.Errorf(
			"%s is in use by another program. Stop that, or choose another port with HTTP_ADDR=127.0.0.1:8081", address)
	}
	if err != nil {
		return "", nil, fmt.Errorf("HTTP_ADDR must be an address of this machine, like 127.0.0.1:8080: %w", err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = server.Serve(listener) }()
	return listener.Addr().String(), func() { _ = server.Close() }, nil
}
