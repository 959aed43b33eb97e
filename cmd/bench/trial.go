package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"puzzlebot/playground/fakediscord"
)

// A trial is one process of a bot, with a local Discord of its own.
type trial struct {
	plan
	*result
	bot     bot
	discord *fakediscord.Server
	folder  string
	// monitor is where the bot may serve /metrics.
	monitor string
	pid     int
	// err is the first failure to measure, which voids the trial.
	err error
}

func (t *trial) run(s scenario, part func(*trial)) (err error) {
	t.folder, err = os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(t.folder)
	t.discord, err = fakediscord.Start(fakediscord.Options{NoHistory: true, MaxMessages: s.keeps})
	if err != nil {
		return err
	}
	defer t.discord.Close()
	t.monitor, err = freeAddress()
	if err != nil {
		return err
	}

	ctx, kill := context.WithCancel(context.Background())
	defer kill()
	var output bytes.Buffer
	process := t.command(ctx, t.bot.command)
	process.Stdout, process.Stderr = &output, &output
	if err := process.Start(); err != nil {
		return err
	}
	t.pid = process.Process.Pid
	ended := make(chan struct{})
	go func() {
		_ = process.Wait()
		// This ends every wait for a bot that has died.
		t.discord.Close()
		close(ended)
	}()

	t.fail(t.discord.WaitReady(30 * time.Second))
	if t.err == nil && (!s.whole || t.isPuzzlebot()) {
		part(t)
		// Only a living process has any.
		t.memory(resident)
	}
	t.limited += t.discord.Stats().RateLimited
	t.violations = append(t.violations, t.discord.Violations()...)
	kill()
	<-ended
	if t.err != nil {
		return fmt.Errorf("%w\nThe bot (%s) wrote:\n%.2000s", t.err, process.ProcessState, &output)
	}
	return nil
}

// command overrides each setting that could lead to the real Discord or a real database.
func (t *trial) command(ctx context.Context, line []string) *exec.Cmd {
	c := exec.CommandContext(ctx, line[0], line[1:]...)
	c.Dir, c.WaitDelay = t.folder, time.Second
	c.Env = append(c.Environ(),
		"DISCORD_TOKEN="+t.discord.Token(), "DISCORD_API_URL="+t.discord.URL(),
		"DATABASE_URL="+t.database(), "HTTP_ADDR="+t.monitor, "SHARD_ID=0", "SHARD_COUNT=1")
	return c
}

func (t *trial) database() string { return filepath.Join(t.folder, "bench.db") }

func (t *trial) fail(err error) { t.err = cmp.Or(t.err, err) }

func (t *trial) isPuzzlebot() bool {
	return slices.ContainsFunc(t.discord.Commands(), func(c fakediscord.Command) bool { return c.Name == "night" })
}

// newChannel is in a server of its own.
func (t *trial) newChannel() *fakediscord.Channel {
	return t.discord.NewGuild("Puzzlers").NewChannel("general")
}

// newUser is alone in a server, in which the bot may attach files or not.
func (t *trial) newUser(files bool) fakediscord.Actor {
	channel := t.newChannel()
	if !files {
		channel.SetBotPermissions(fakediscord.BotPermissions &^ fakediscord.AttachFiles)
	}
	// A minimal bot may not register all that it answers.
	return hostIn(channel).Unchecked()
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
