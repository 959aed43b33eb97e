package host

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/night"
	"puzzlebot/internal/store"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func (h *Host) start(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if err := mayPost(r); err != nil {
		return chat.Reply{}, err
	}
	settings := readSettings(r)
	settings.TextOnly = !r.CanAttach()
	pack, err := h.readPack(ctx, r, settings)
	if err != nil {
		return chat.Reply{}, err
	}
	id, err := h.Start(ctx, int64(r.Guild), int64(r.Channel), settings, pack)
	switch {
	case errors.Is(err, store.ErrChannelBusy):
		err = puzzles.Mistakef("A night is already running in this channel. End it first, or use another channel.").Like("/night end")
		return chat.Reply{}, cmp.Or(h.raceUnderWay(ctx, r), err)
	case errors.Is(err, store.ErrServerFull):
		return chat.Reply{}, puzzles.Mistakef("This server has %d nights under way, which is the limit. End one first.", night.MostNights).Like("/night end")
	case err != nil:
		return chat.Reply{}, err
	}
	news, err := h.lobbyNews(ctx, r, id)
	lang := r.User.Language
	return chat.Tell(news + " " + lang.Say("The night runs itself from here. You can play too: you don't see the answers.") + "\n" +
		lang.Say("`/night next` starts now, or skips any wait. `/night pause`, `extend`, `void` and `end` are there if you need them.") +
		warnings(r).In(lang)), err
}

// lobbyNews tells the host what came of posting the lobby.
func (h *Host) lobbyNews(ctx context.Context, r *chat.Request, id int64) (string, error) {
	patience := time.Second
	if r.InPrivateThread {
		// Its permissions look good though the bot is not in it, so only the post can tell.
		patience = 30 * time.Second
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	switch err, lang := h.AwaitLobby(ctx, id), r.User.Language; {
	case err == nil:
		return lang.Say("The lobby is open."), nil
	case errors.Is(err, chat.ErrRefused):
		return lang.Say("Discord refused the lobby's message, perhaps through AutoMod, so I go on without it."), nil
	case chat.Final(err) && r.InPrivateThread:
		return "", puzzles.Mistakef("Discord won't let me post in this private thread, so no night has started. Mention me in it to add me, and start again.")
	case chat.Final(err):
		return "", puzzles.Mistakef("Discord won't let me post in this channel, so no night has started. Check my permissions here, and start again.")
	default:
		return lang.Say("The lobby is opening, but Discord is slow to take my post."), nil
	}
}

func readSettings(r *chat.Request) night.Settings {
	return night.Settings{
		Language:   r.PublicLanguage,
		Minutes:    int(r.Options.Int("minutes", 30)),
		Seconds:    int(r.Options.Int("seconds", 0)),
		Level:      puzzles.ParseLevel(r.Options.Text("level")),
		Puzzle:     r.Options.Text("puzzle"),
		Teams:      int(min(max(r.Options.Int("teams", 0), 0), night.MaxTeams)),
		SpeedBonus: r.Options.Bool("speed-bonus", true),
		Practice:   r.Options.Bool("practice", true),
	}
}

// readPack returns nil if the request has no pack.
func (h *Host) readPack(ctx context.Context, r *chat.Request, s night.Settings) (night.Programme, error) {
	file := r.Options.Get("pack").Attachment
	if file == nil {
		return nil, nil
	}
	tooLarge := puzzles.Mistakef("%s is too large. A pack is a text file of at most 1 MiB.", puzzles.Quote(file.Name))
	if file.Size > night.MaxPackBytes {
		return nil, tooLarge
	}
	release, err := r.Gate.Hold(ctx, file.Size)
	if err != nil {
		return nil, err
	}
	defer release()
	data, err := file.Read(ctx, night.MaxPackBytes)
	if errors.Is(err, chat.ErrTooLarge) {
		return nil, tooLarge
	}
	if err != nil {
		return nil, err
	}
	text, err := puzzles.Text(data)
	if err != nil || strings.ContainsRune(text, 0) {
		return nil, puzzles.Mistakef("%s is not a text file. Save the pack as plain text (.txt).", puzzles.Quote(file.Name))
	}
	pack, err := gate.Do(ctx, r.Gate, gate.Long, func() (night.Programme, error) { return night.ReadPack(text, h.cfg.Kinds, s) })
	if !r.BotPermissions.Has(chat.EmbedLinks) && slices.ContainsFunc(pack, func(r night.Round) bool { return r.Question.Picture != "" }) {
		return nil, puzzles.Mistakef("To show this pack's pictures I need Embed Links in this channel.")
	}
	return pack, err
}

// mayPost refuses a channel in which the rounds could not be posted.
func mayPost(r *chat.Request) error {
	send := chat.SendMessages
	if r.InThread {
		send = chat.SendInThreads
	}
	if r.BotPermissions.Has(chat.ViewChannel) && r.BotPermissions.Has(send) {
		return nil
	}
	return puzzles.Mistakef("I can't run a night here. In this channel's settings, give me: %s.",
		r.BotPermissions.Lacks(chat.ViewChannel, send, chat.AttachFiles))
}

// warnings say what will not go as the host may expect, each after a line break.
func warnings(r *chat.Request) words.Phrase {
	lines := []words.Phrase{words.Plain("")}
	if !r.CanAttach() {
		lines = append(lines, words.Say("I lack **Attach Files** in this channel, and without it a night has no pictures."))
	}
	for _, name := range []string{"minutes", "level", "puzzle"} {
		switch {
		// A series' later nights have no pack.
		case !r.Options.Has("pack") || !r.Options.Has(name) || r.Options.Bool("weekly", false):
		case name == "minutes":
			lines = append(lines, words.Say("A pack is played as written, so `%s` has no effect.", name))
		default:
			lines = append(lines, words.Say("A pack is played as written, so `%s` has no effect but on rounds that it leaves to me.", name))
		}
	}
	return words.Join("\n⚠️ ", lines...)
}
