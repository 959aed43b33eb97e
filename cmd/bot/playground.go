package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"puzzlebot/bot"
	"puzzlebot/bot/discord"
	"puzzlebot/bot/monitor"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/store"
	"puzzlebot/playground"
	"puzzlebot/playground/fakediscord"
)

const loopback = "127.0.0.1"

// playground runs the bot against a local Discord with a database of its own.
// Of the settings it takes only the port and the log's level.
func (p program) playground(ctx context.Context, s settings) error {
	log, err := p.logger(s)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "puzzlebot-playground-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	local, err := fakediscord.Start(fakediscord.Options{NoHistory: true, MaxMessages: 2000})
	if err != nil {
		return err
	}
	defer local.Close()
	page := playground.New(local)
	defer page.Close()

	// HTTP_ADDR may name every interface, for the metrics of the real bot.
	port := cmp.Or(s.HTTPAddr[strings.LastIndex(s.HTTPAddr, ":")+1:], "8080")
	address, stop, err := serve(net.JoinHostPort(loopback, port), page)
	if err != nil {
		return err
	}
	defer stop()

	parts, ctx := errgroup.WithContext(ctx)
	parts.Go(func() error {
		defer local.Close()
		return bot.Run(ctx, bot.Config{
			Discord: discord.Config{Token: local.Token(), APIURL: local.URL()},
			Store:   store.Config{URL: filepath.Join(folder, "playground.db")},
			Shard:   ids.Shard{Count: 1}, Puzzles: p.puzzles, Log: log.With("discord", "local"), Monitor: monitor.New(),
		})
	})
	if local.WaitReady(time.Minute) == nil {
		fmt.Fprintf(p.stdout, "The playground is at http://%s (Ctrl+C stops it)\n", address)
	}
	return parts.Wait()
}
