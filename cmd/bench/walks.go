package main

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"time"

	"puzzlebot/playground/fakediscord"
)

// walks starts them in the first half of the warm-up. A warm-up of other walks
// would not do: a slow bot would still be busy with those.
func walks(t *trial) {
	frames := corridor(min(max(int(t.length.Seconds())/3+1, 3), 21))
	t.discord.SetLatency(t.latency)
	began, atStart := time.Now(), t.cpu()
	// Leaves time for a bot at 0.8 frames a second, and cuts off one that crawls.
	cutOff := began.Add(t.warm/2 + tooLate + time.Duration(len(frames))*time.Second*5/4)

	all := make([]walk, t.walks)
	var walking sync.WaitGroup
	walking.Go(func() {
		openLoop(t.walks, t.warm/2/time.Duration(t.walks), func(i int) func() {
			u := t.newUser(t.gif)
			return func() { t.judge(all[i].watch(u, frames, cutOff)) }
		})
	})
	time.Sleep(t.warm)
	warmed, whenWarm := time.Now(), t.cpu()
	walking.Wait()
	atEnd := t.cpu()

	var rates []float64
	var firsts []time.Duration
	var measured, pictures int
	for _, w := range all {
		rates, firsts = append(rates, w.rate()), append(firsts, w.first)
		for _, at := range w.shown {
			if at.After(warmed) {
				measured++
			}
		}
		pictures += w.pictures
	}
	t.note("frames a second, worst walk", "", plain(percentile(rates, 0)))
	t.note("frames a second, median walk", "", plain(percentile(rates, 50)))
	t.note("first response, p99", "", millis(percentile(firsts, 99)))
	t.note("peak memory", "", t.memory(peak))
	if measured > 0 {
		t.note("CPU a frame, once warm", "", micros((atEnd-whenWarm)/time.Duration(measured)))
	}
	t.note("CPU in all", "", millis(atEnd-atStart))
	if t.gif {
		t.note("closing pictures", "", plain(float64(pictures)))
	}
}

// A walk is what one user saw.
type walk struct {
	first time.Duration
	// shown has the time of each right frame.
	shown []time.Time
	// ended is the time of the last frame, or of giving up.
	ended    time.Time
	pictures int
}

// watch expects every frame, in order.
func (w *walk) watch(u fakediscord.Actor, frames []string, cutOff time.Time) error {
	feed := u.Channel.Watch()
	defer feed.Close()
	w.first, w.ended = tooLate, cutOff
	file := fakediscord.File{Name: "maze.txt", Data: []byte(frames[0])}
	response, err := u.Slash("maze", fakediscord.Upload("file", file)).Wait()
	if err != nil {
		return err
	}
	w.first = response.Latency
	timeUp := time.After(time.Until(cutOff))
	for {
		select {
		case <-feed.Ready():
		case <-timeUp:
			return fmt.Errorf("a walk was cut off after %d of %d frames", len(w.shown), len(frames))
		}
		for _, m := range feed.Take() {
			if m.Loading() {
				continue
			}
			if !strings.Contains(m.Content, "```\n"+frames[len(w.shown)]+"\n```") {
				return fmt.Errorf("%w: frame %d is %q", errWrong, len(w.shown)+1, m.Content)
			}
			w.shown = append(w.shown, m.At)
			if len(w.shown) == len(frames) {
				w.ended, w.pictures = m.At, len(m.Attachments)
				return nil
			}
		}
	}
}

func (w *walk) rate() float64 {
	if len(w.shown) == 0 {
		return 0
	}
	return float64(len(w.shown)-1) / w.ended.Sub(w.shown[0]).Seconds()
}

// corridor returns the frames of a maze with one way that winds across three
// times, in 3·(width−1) steps. The first and last are the empty maze.
func corridor(width int) []string {
	const height = 7
	row := width + len("\n")
	maze := bytes.TrimSpace(bytes.Repeat([]byte(strings.Repeat("#", width)+"\n"), height))
	way := []int{1}
	move := func(by, times int) {
		for range times {
			way = append(way, way[len(way)-1]+by)
		}
	}
	for _, across := range []int{1, -1, 1} {
		move(row, 1)
		move(across, width-3)
		move(row, 1)
	}
	for _, at := range way {
		maze[at] = ' '
	}
	empty := string(maze)
	frames := []string{empty}
	for _, at := range way {
		frames = append(frames, empty[:at]+"•"+empty[at+1:])
	}
	return append(frames, empty)
}
