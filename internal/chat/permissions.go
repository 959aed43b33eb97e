package chat

import "puzzlebot/words"

// Permissions are a set of Discord's, a bit each.
type Permissions int64

// Those that the bot asks about.
const (
	Administrator   Permissions = 1 << 3
	ManageServer    Permissions = 1 << 5
	ViewChannel     Permissions = 1 << 10
	SendMessages    Permissions = 1 << 11
	EmbedLinks      Permissions = 1 << 14
	AttachFiles     Permissions = 1 << 15
	ReadHistory     Permissions = 1 << 16
	MentionEveryone Permissions = 1 << 17
	ManageRoles     Permissions = 1 << 28
	ManageEvents    Permissions = 1 << 33
	SendInThreads   Permissions = 1 << 38
	CreateEvents    Permissions = 1 << 44
)

// Moderating is all that gives power over a server or its members.
const Moderating = Administrator | ManageServer | ManageRoles | ManageEvents | MentionEveryone |
	0b11<<1 | 1<<40 | // kick, ban, time out
	1<<4 | 1<<13 | 1<<27 | 1<<29 | 1<<30 | 1<<34 | // manage channels, messages, nicknames, webhooks, emoji, threads
	0b111<<22 | // mute, deafen, move
	1<<7 | 1<<19 | 1<<41 | // see the audit log, insights, earnings
	0b11<<51 // pin messages, pass slow mode

// Has reports whether the set has any of some others.
func (p Permissions) Has(others Permissions) bool { return p&others != 0 }

// In names one that the bot may ask a server for, as Discord does.
func (p Permissions) In(lang words.Language) string {
	return map[Permissions]words.Phrase{
		ViewChannel:   words.Say("View Channel"),
		SendMessages:  words.Say("Send Messages"),
		SendInThreads: words.Say("Send Messages in Threads"),
		AttachFiles:   words.Say("Attach Files"),
	}[p].In(lang)
}

// Lacks names those of some permissions that are not in the set.
func (p Permissions) Lacks(wanted ...Permissions) words.Phrase {
	var lacking []words.Phrase
	for _, one := range wanted {
		if !p.Has(one) {
			lacking = append(lacking, one)
		}
	}
	return words.Join(", ", lacking...)
}
