package host

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"time"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/gate"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// largestUpload is Discord's limit for a file.
const largestUpload = 10 << 20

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
	zone, err := h.cfg.Store.Zone(ctx, int64(r.Guild))
	if err != nil {
		return chat.Reply{}, err
	}
	var rows bytes.Buffer
	if _, err := gate.Do(ctx, r.Gate, gate.Long, func() (struct{}, error) { return struct{}{}, result.WriteCSV(&rows) }); err != nil {
		return chat.Reply{}, err
	}
	n, lang := result.Night, r.User.Language
	reply := chat.Tell(lang.Say("The night of %s: %s, %s.",
		chat.LocalTime(n.Began), words.Count(n.Played(), "%d finished round", "%d finished rounds"), players(len(result.Players))))
	reply.Files = []chat.File{upload("night-"+n.Began.In(zone).Format(time.DateOnly)+".csv", lang.Say("A row for each answer"), rows.Bytes())}
	return reply, nil
}

// upload makes a file of text, gzipped if Discord would else refuse it.
func upload(name, alt string, text []byte) chat.File {
	if len(text) <= largestUpload {
		return chat.File{Name: name, Alt: alt, Make: func(context.Context) ([]byte, error) { return text, nil }}
	}
	return chat.File{Name: name + ".gz", Alt: alt, Make: func(context.Context) ([]byte, error) {
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		_, err := zip.Write(text)
		err = errors.Join(err, zip.Close())
		return packed.Bytes(), err
	}}
}
