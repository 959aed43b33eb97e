package fakediscord

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
)

// draft is a message, or a change to one, as the bot sends it.
type draft struct {
	Content         optional[string]          `json:"content"`
	Embeds          optional[[]struct{}]      `json:"embeds"`
	Components      optional[[]Component]     `json:"components"`
	Attachments     optional[[]attachmentRef] `json:"attachments"`
	AllowedMentions *allowedMentions          `json:"allowed_mentions"`
	Flags           int                       `json:"flags"`
	Nonce           Scalar                    `json:"nonce"`
	EnforceNonce    bool                      `json:"enforce_nonce"`
}

// attachmentRef names a file to keep by its id, or a new one by its index.
type attachmentRef struct {
	ID          ID      `json:"id"`
	Filename    string  `json:"filename"`
	Description *string `json:"description"`
}

// apply writes the draft onto a message, which is of no use after a refusal.
func (d *draft) apply(c *call, channel *Channel, m *Message) *refusal {
	// No edit takes the flag away again.
	m.Flags |= d.Flags & flagCard
	if refused := judge(func(j *checker) { j.draft(d, m.IsCard()) }); refused != nil {
		return refused
	}
	if len(c.uploads) > 0 && !channel.permissions.has(AttachFiles) {
		return missingPermissions()
	}
	if len(c.uploads) > 0 && channel.Guild != nil && channel.Guild.uploadsLimited {
		return &refusal{
			status: http.StatusForbidden, Code: 400001,
			Message: "Access to file uploads has been limited for this guild",
		}
	}
	if d.Content.given {
		m.Content = strings.TrimSpace(d.Content.value)
	}
	if d.Components.given {
		m.Components = append([]Component{}, d.Components.value...)
	}
	if refused := d.applyFiles(c, channel, m); refused != nil {
		return refused
	}
	if d.Content.given || m.IsCard() {
		m.Pings = channel.pings(m.Text(), d.AllowedMentions, c.interactionToken() != "")
	}
	if m.IsCard() && d.Components.given {
		return judge(func(j *checker) { j.finishCard(m) })
	}
	if m.Content == "" && len(m.Components)+len(m.Attachments) == 0 {
		return mistake(http.StatusBadRequest, 50006, "Cannot send an empty message")
	}
	return nil
}

// applyFiles appends the uploads, unless a list says what the message keeps.
func (d *draft) applyFiles(c *call, channel *Channel, m *Message) *refusal {
	files, unlisted := []Attachment{}, slices.Clone(c.uploads)
	if !d.Attachments.given {
		files = append(files, m.Attachments...)
	}
	for _, ref := range d.Attachments.value {
		var a Attachment
		if i := slices.IndexFunc(unlisted, func(u upload) bool { return u.index == ref.ID }); i >= 0 {
			a = channel.attach(File{Name: cmp.Or(ref.Filename, unlisted[i].file.Name), Data: unlisted[i].file.Data})
			unlisted = slices.Delete(unlisted, i, i+1)
		} else if i := slices.IndexFunc(m.Attachments, func(old Attachment) bool { return old.ID == ref.ID }); i >= 0 {
			a = m.Attachments[i]
		} else {
			return invalid("attachments lists %s, which is neither uploaded nor on the message", ref.ID)
		}
		if ref.Description != nil {
			a.Description = *ref.Description
		}
		files = append(files, a)
	}
	if len(unlisted) > 0 && d.Attachments.given && c.Method == http.MethodPatch &&
		strings.HasPrefix(c.URL.Path, "/api/v10/") {
		return invalid("attachments does not list the new file %q, which would be lost", unlisted[0].file.Name)
	}
	for _, u := range unlisted {
		files = append(files, channel.attach(u.file))
	}
	m.Attachments = files
	return judge(func(j *checker) { j.count("files", len(files), 0, 10) })
}
