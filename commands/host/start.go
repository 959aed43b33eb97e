package host

import (
	"cmp"
	"context"
	"errors"
	"time"

	"puzzlebot/commands/planning"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/ids"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
)

// Start answers /night start.
func (h *Host) Start(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if err := r.MayPost(); err != nil {
		return chat.Reply{}, err
	}
	settings, err := h.Planner.ReadSettings(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	settings.TextOnly = !r.CanAttach()
	pack, err := h.Planner.ReadPack(ctx, r, settings)
	if err != nil {
		return chat.Reply{}, err
	}
	id, err := h.Nights.Start(ctx, r.Guild, r.Channel, settings, pack.Rounds)
	switch {
	case errors.Is(err, store.ErrChannelBusy):
		err = puzzles.Mistakef("A night is already running in this channel. End it first, or use another channel.").
			Like("/night end")
		return chat.Reply{}, cmp.Or(h.raceUnderWay(ctx, r), err)
	case errors.Is(err, store.ErrServerFull):
		return chat.Reply{},
			puzzles.Mistakef("This server has %d nights under way, which is the limit. End one first.",
				night.MostNights).Like("/night end")
	case err != nil:
		return chat.Reply{}, err
	}
	news, err := h.lobbyNews(ctx, r, id)
	lang := r.User.Language
	if n, err := h.Nights.Running(ctx, id); err == nil && planning.QuizNews(n) != nil {
		news = planning.QuizNews(n).In(lang) + "\n" + news
	}
	return chat.Tell(news + " " +
		lang.Say("The night runs itself from here. You can play too: you don't see the answers.") + "\n" +
		lang.Say("`/night next` starts now, or skips any wait. `/night pause`, `extend`, "+
			"`void` and `end` are there if you need them.") +
		planning.Warnings(r).In(lang) + pack.LeftOutNote().In(lang)), err
}

// lobbyNews tells the host what came of posting the lobby.
func (h *Host) lobbyNews(ctx context.Context, r *chat.Request, id ids.ID) (string, error) {
	patience := time.Second
	if r.InPrivateThread {
		// Its permissions look good though the bot is not in it, so only the post can tell.
		patience = 30 * time.Second
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	switch err, lang := h.Nights.AwaitLobby(ctx, id), r.User.Language; {
	case err == nil:
		return lang.Say("The lobby is open."), nil
	case errors.Is(err, chat.ErrRefused):
		return lang.Say("Discord refused the lobby's message, perhaps through AutoMod, so I go on without it."), nil
	case chat.Final(err) && r.InPrivateThread:
		return "", puzzles.Mistakef("Discord won't let me post in this private thread, so no night has started. " +
			"Mention me in it to add me, and start again.")
	case chat.Final(err):
		return "", puzzles.Mistakef("Discord won't let me post in this channel, so no night has started. " +
			"Check my permissions here, and start again.")
	default:
		return lang.Say("The lobby is opening, but Discord is slow to take my post."), nil
	}
}
