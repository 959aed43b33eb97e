package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

var built struct {
	once   sync.Once
	folder string
	err    error
}

func TestMain(m *testing.M) {
	// These tests mostly wait on the real clock, so more may run at once than there are cores.
	_ = flag.Set("test.parallel", "6")
	status := m.Run()
	_ = os.RemoveAll(built.folder)
	os.Exit(status)
}

// binary returns the path of the real program, which is built once.
func binary(t testing.TB) string {
	t.Helper()
	puzzletest.Long(t)
	built.once.Do(func() {
		built.folder, built.err = os.MkdirTemp("", "puzzlebot-test-")
		if built.err != nil {
			return
		}
		if out, err := exec.Command("go", "build", "-o", filepath.Join(built.folder, "puzzlebot"), ".").CombinedOutput(); err != nil {
			built.err = fmt.Errorf("%w: %s", err, out)
		}
	})
	if built.err != nil {
		t.Fatal(built.err)
	}
	return filepath.Join(built.folder, "puzzlebot")
}

// A process is the real program, running.
type process struct {
	cmd    *exec.Cmd
	log    string
	exited chan struct{}
}

// spawn starts `bot run` against a local Discord, in an empty folder and with
// nothing in its environment but the given settings.
func spawn(t testing.TB, d *fakediscord.Server, settings ...string) *process {
	t.Helper()
	p := &process{cmd: exec.Command(binary(t), "run"), exited: make(chan struct{})}
	p.cmd.Dir = t.TempDir()
	p.cmd.Env = append([]string{"DISCORD_TOKEN=" + d.Token(), "DISCORD_API_URL=" + d.URL()}, settings...)
	p.log = filepath.Join(p.cmd.Dir, "output")
	log, err := os.Create(p.log)
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	p.cmd.Stdout, p.cmd.Stderr = log, log
	if err := p.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = p.cmd.Wait()
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.kill()
		if strings.Contains(p.output(), d.Token()) {
			t.Error("the token was printed")
		}
		if t.Failed() {
			t.Logf("the bot's output:\n%s", p.output())
		}
	})
	return p
}

func (p *process) kill() { p.end(syscall.SIGKILL) }

// terminate sends SIGTERM, and returns the exit status.
func (p *process) terminate() int { return p.end(syscall.SIGTERM) }

func (p *process) end(signal syscall.Signal) int {
	_ = p.cmd.Process.Signal(signal)
	return p.wait()
}

func (p *process) wait() int {
	<-p.exited
	return p.cmd.ProcessState.ExitCode()
}

func (p *process) output() string {
	text, _ := os.ReadFile(p.log)
	return string(text)
}
