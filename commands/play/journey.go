package play

import (
	"context"
	"slices"
	"strconv"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/rank"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

const stepExample = "/play puzzle:hunt step:12"

func stepRoute(game string, step int, look string) chat.Route {
	return routeStep.To(game, strconv.Itoa(step), look)
}

// pressStep opens a button's step, or with none the one that its presser goes on with.
func (g *Arcade) pressStep(ctx context.Context, req *chat.Request) (chat.Reply, error) {
	game, step := req.Route.Arg("game"), req.Route.Int("step")
	if step == 0 {
		journeys, err := g.store.Journeys(ctx, req.User.ID)
		if err != nil {
			return chat.Reply{}, err
		}
		step = journeys[game].Next()
	}
	return g.step(ctx, req, game, step, req.Route.Arg("look"))
}

// step starts a new try, in the place of the private message that led to it.
func (g *Arcade) step(ctx context.Context, req *chat.Request, name string, step int, look string) (chat.Reply, error) {
	game, _ := g.list.Find(name)
	if step < 1 || step > len(game.Journey) {
		journeys := slices.DeleteFunc(slices.Clone(g.list), func(g puzzles.Game) bool { return g.Journey == nil })
		return chat.Reply{}, puzzles.Mistakef("Only %s have steps: give one of them as the puzzle.",
			words.And(journeys.Names()...)).Like(stepExample)
	}
	record := store.Game{Puzzle: game.Name, Description: game.Journey[step-1].Description, Step: step}
	reply, err := g.start(ctx, req, record, req.User.Language, look)
	return inPrivate(req, reply), err
}

// inPrivate keeps a player to one private message, as they go from screen to screen.
func inPrivate(req *chat.Request, reply chat.Reply) chat.Reply {
	reply.Private, reply.Update, reply.SwapsButtons = true, req.OnPrivate, true
	return reply
}

// addStep adds what a step has beyond another game.
func addStep(v *View, step int, look string) {
	lang, game := v.Language, v.Match.Game
	v.Heading += " · " + lang.Say("step %d of %d", step, len(game.Journey))
	v.Idea = game.Journey[step-1].Idea
	if v.Match.Now().Won() && step < len(game.Journey) {
		v.EndButtons = append(v.EndButtons, stepRoute(game.Name, step+1, look).Styled(lang.Say("Next"), chat.Blue))
	} else if v.Match.Now().Won() {
		v.Lines = append(v.Lines, "🏁 "+lang.Say("That was the last step."))
	}
	if v.Match.Stars() < puzzles.MostStars {
		v.EndButtons = append(v.EndButtons, stepRoute(game.Name, step, look).Button(lang.Say("Try again")))
	}
	v.EndButtons = append(v.EndButtons, routeLevels.To(game.Name, look).Button(lang.Say("All steps")))
}

// welcome shows the way to the first steps, to someone who meets a game cold.
func (g *Arcade) welcome(ctx context.Context, v *View, user ids.ID) error {
	game := v.Match.Game
	if game.Journey == nil || v.Version > 0 || v.Note != nil {
		return nil
	}
	wins, err := g.store.Wins(ctx, user)
	if !slices.ContainsFunc(wins, func(w store.Wins) bool { return w.Puzzle == game.Name }) {
		v.Note = words.Say("New to %s? **How to play** leads to its first steps.", game.Name)
	}
	return err
}

// Progress says how far a journey has come.
func Progress(j rank.Journey) words.Phrase {
	won, stars := j.Totals()
	return words.Say("%d/%d steps · %d ⭐", won, len(j), stars)
}
