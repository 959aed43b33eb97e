package commands

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"time"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/recent"
	"puzzlebot/puzzles/maze"
	"puzzlebot/words"
)

const (
	ghostRaceRoute chat.Pattern = "ghost-race"
	ghostPickRoute chat.Pattern = "ghost-pick:{race}:{runner}"
)

const (
	// pickingFrames are a second each.
	pickingFrames = 10
	// mostBackersNamed fit a phone's screen under the maze.
	mostBackersNamed = 10
)

// ghostRaces are those under way. They are only in memory, so nothing about a player is stored.
type ghostRaces struct {
	byID *recent.Cache[ids.ID, *ghostRace]
}

func newGhostRaces() ghostRaces {
	const moreThanCanPlay = 20_000
	return ghostRaces{recent.New[ids.ID, *ghostRace](moreThanCanPlay)}
}

type ghostRace struct {
	maze.GhostRace
	id   ids.ID
	lang words.Language

	mu sync.Mutex
	// off is set once a frame has shown the runners moving.
	off     bool
	picks   map[ids.ID]maze.Runner
	backers [maze.Runners]backers
}

// backers are those who picked one runner.
type backers struct {
	count int
	first []string
}

func (races ghostRaces) start(_ context.Context, r *chat.Request) (chat.Reply, error) {
	race := &ghostRace{
		GhostRace: maze.NewGhostRace(rand.New(rand.NewPCG(r.Seed, 0))),
		id:        r.ID, lang: r.PublicLanguage, picks: map[ids.ID]maze.Runner{},
	}
	races.byID.Add(race.id, race)
	time.AfterFunc(time.Minute, func() { races.byID.Remove(race.id) })
	frames := pickingFrames + race.Steps(race.Winner())
	return chat.Reply{Animation: &chat.Animation{Frames: frames, Frame: race.frame, Pace: time.Second, Live: true}}, nil
}

func (races ghostRaces) pick(_ context.Context, r *chat.Request) (chat.Reply, error) {
	lang := r.User.Language
	race, known := races.byID.Get(ids.ParseShort(r.Route.Arg("race")))
	if !known {
		reply := chat.Tell(lang.Say("That race is over, or was cut short when I restarted."))
		reply.Buttons = againButton(lang)
		return reply, nil
	}
	return chat.Tell(race.pick(r.User, maze.Runner(r.Route.Int("runner"))).In(lang)), nil
}

func (race *ghostRace) pick(user chat.User, runner maze.Runner) words.Phrase {
	race.mu.Lock()
	defer race.mu.Unlock()
	if picked, has := race.picks[user.ID]; has {
		return words.Say("You have picked %s, and a pick stands.", picked)
	}
	if race.off {
		return words.Say("Too late: they're off!")
	}
	race.picks[user.ID] = runner
	b := &race.backers[runner]
	b.count++
	if len(b.first) < mostBackersNamed {
		b.first = append(b.first, standings.PlayerName(race.lang, user.Name))
	}
	return words.Say("You picked %s.", runner)
}

// frame keeps one line above the maze and one below, so that it stands still on the screen.
func (race *ghostRace) frame(i int) chat.Message {
	race.mu.Lock()
	defer race.mu.Unlock()
	lang, steps := race.lang, max(0, i-pickingFrames+1)
	race.off = race.off || steps > 0
	if steps == race.Steps(race.Winner()) {
		return race.ending()
	}
	head := lang.Say("**Who reaches the 🍬 first?** ⏳ %d", pickingFrames-i)
	if race.off {
		head = lang.Say("**They're off!**")
	}
	var counts []string
	var buttons []chat.Button
	for runner := range maze.Runners {
		counts = append(counts, runner.Emoji()+" "+words.Number(race.backers[runner].count))
		button := ghostPickRoute.To(race.id.Short(), strconv.Itoa(int(runner))).Styled(runner.In(lang), chat.Blue)
		button.Disabled = race.off
		buttons = append(buttons, button)
	}
	lines := []string{head, race.Frame(steps), lang.Say("Picks: %s", strings.Join(counts, " · "))}
	return chat.Message{Content: strings.Join(lines, "\n"), Buttons: chat.Rows{buttons}}
}

func (race *ghostRace) ending() chat.Message {
	lang, winner := race.lang, race.Winner()
	lines := []string{lang.Say("**%s wins!**", winner), race.Frame(race.Steps(winner)), "-# " + race.Lengths().In(lang)}
	switch b := race.backers[winner]; {
	case b.count > 0:
		lines = append(lines, lang.Say("🎉 Picked by %s.", standings.Names(lang, b.first, b.count)))
	case len(race.picks) > 0:
		lines = append(lines, lang.Say("Nobody picked the winner."))
	}
	return chat.Message{Content: strings.Join(lines, "\n"), Buttons: againButton(lang)}
}

func againButton(lang words.Language) chat.Rows {
	return chat.Rows{{ghostRaceRoute.To().Styled(lang.Say("Again"), chat.Blue)}}
}
