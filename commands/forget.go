package commands

import (
	"context"
	"time"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/chores"
	"puzzlebot/internal/store"
	"puzzlebot/words"
)

const forgetRoute chat.Pattern = "forget:{choice}"

// A forgetter answers /forget-me.
type forgetter struct {
	Store   *store.Store
	Results *standings.Results
	Chores  *chores.Chores
}

func (f forgetter) command() chat.Command {
	return chat.Command{
		Name:    "forget-me",
		About:   words.Say("Erase your id and name from everything that the bot has stored"),
		Private: true,
		Run: func(_ context.Context, r *chat.Request) (chat.Reply, error) {
			lang := r.User.Language
			reply := chat.Tell(words.Join("\n",
				words.Say("**Forget you, in every server?** Your id and name are erased, "+
					"and with them your season points, ratings, games, journeys, stars and streaks. "+
					"Past nights show a "+
					"forgotten player in your place, so nobody else's results change. This can't be undone."),
				words.Say("-# If you are in a night or a race that is running, or have opened today's daily "+
					"puzzle, you sit out the rest of it. "+
					"For that I keep a scrambled mark of your id until it is over."),
				words.Say("-# Your name leaves the cards of open boards, which stay up. "+
					"Other posted messages stay as they are."),
			).In(lang))
			reply.Buttons = chat.Rows{{
				forgetRoute.To("yes").For(r.User.ID).Styled(lang.Say("Forget me"), chat.Red),
				forgetRoute.To("no").For(r.User.ID).Button(lang.Say("Keep my results")),
			}}
			return reply, nil
		},
		Buttons: []chat.Destination{{Route: forgetRoute, Handle: f.forget}},
	}
}

func (f forgetter) forget(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if r.Route.Arg("choice") != "yes" {
		return chat.Reply{Message: chat.Message{Content: r.User.Language.Say("Nothing was erased.")}, Update: true}, nil
	}
	titles, err := f.Store.Titles(ctx, r.User.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	err = f.Store.Forget(ctx, r.User.ID)
	f.Results.Outdate()
	done := r.User.Language.Say("Done: I no longer know you. If you play again, you start afresh.")
	if err == nil && !f.returnRoles(ctx, titles) {
		done += "\n" +
			r.User.Language.Say("Discord didn't let me take back your champion role. A moderator can remove it.")
	}
	return chat.Reply{Message: chat.Message{Content: done}, Update: true}, err
}

// returnRoles takes back the champion roles of a user who has been forgotten,
// since the bot will not know whom to take them from later. It reports whether all went.
func (f forgetter) returnRoles(ctx context.Context, titles []store.Champion) bool {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	all := true
	for _, c := range titles {
		all = f.Chores.TakeRole(ctx, c) == nil && all
	}
	return all
}
