package host

import (
	"bytes"
	"context"
	"time"

	"puzzlebot/commands/standings"
	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/internal/markdown"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

func (h *Host) export(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if !r.CanAttach() {
		return chat.Reply{}, puzzles.Mistakef("I need Attach Files in this channel to hand you the export.")
	}
	id, err := h.lastPlayed(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	result, err := h.result(ctx, id)
	if err != nil {
		return chat.Reply{}, err
	}
	zone, err := h.Store.Zone(ctx, r.Guild)
	if err != nil {
		return chat.Reply{}, err
	}
	var rows bytes.Buffer
	if _, err := gate.Do(ctx, r.Gate, gate.Long, func() (struct{}, error) {
		return struct{}{}, result.WriteCSV(&rows)
	}); err != nil {
		return chat.Reply{}, err
	}
	n, lang := result.Night, r.User.Language
	reply := chat.Tell(lang.Say("The night of %s: %s, %s.",
		markdown.LocalTime(n.Began), words.Count(n.Played(), "%d finished round", "%d finished rounds"),
		standings.Players(len(result.Players))))
	reply.Files = []chat.File{
		chat.TextFile("night-"+n.Began.In(zone).Format(time.DateOnly)+".csv", lang.Say("A row for each answer"),
			rows.Bytes()),
	}
	return reply, nil
}
