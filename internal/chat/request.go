// Package chat is the language between the commands and the connection: a
// Request comes in, a Reply goes out, and neither side sees the other.
package chat

import (
	"context"
	"errors"

	"puzzlebot/internal/gate"
	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
	"puzzlebot/words"
)

// An Action is what a user did.
type Action int

// The actions.
const (
	Run      Action = iota + 1 // a slash command or a message command
	Complete                   // typing in an option that autocompletes
	Press                      // a button, or a choice in a menu
	Submit                     // a form
)

// A Request is one thing that a user did.
type Request struct {
	ID     ids.ID
	Action Action
	// Seed is the random number behind whatever the request deals.
	Seed uint64
	// Gate is for whatever takes more than a moment.
	Gate *gate.Pass

	// Guild is zero outside a server.
	Guild, Channel ids.ID
	InThread       bool
	// InPrivateThread means that the bot may be unable to post, whatever BotPermissions say.
	InPrivateThread bool
	// Installed reports that the bot is a member of the server. An app that is
	// installed on a user can answer there, but not post.
	Installed bool
	User      User
	// PublicLanguage is that of a reply that everyone sees: the server's if it
	// has chosen one, else the user's.
	PublicLanguage words.Language
	// BotPermissions are the bot's in this channel.
	BotPermissions Permissions
	// Permissions are the user's in this channel, and Roles those that they hold.
	Permissions Permissions
	Roles       []ids.ID

	// Command and Subcommand are set for Run and Complete.
	Command, Subcommand string
	// Options are a command's options or a form's fields.
	Options Options
	// Target is the message that a message command was used on.
	Target *Posted

	// Route is set for Press and Submit.
	Route Route
	// Message holds the pressed button, and Origin is the request that it answered, if any.
	Message, Origin ids.ID
	// OnPrivate reports that only this user sees Message.
	OnPrivate bool
}

// CanAttach reports whether a reply's files will be delivered.
func (r *Request) CanAttach() bool { return r.BotPermissions.Has(AttachFiles) }

// Sending is the permission that it takes to post here.
func (r *Request) Sending() Permissions {
	if r.InThread {
		return SendInThreads
	}
	return SendMessages
}

// MayPost refuses a channel in which the bot could post nothing of its own.
func (r *Request) MayPost() error {
	switch {
	case !r.Installed:
		return puzzles.Mistakef("I can post only in a server that has added me as a member.")
	case !r.BotPermissions.Has(ViewChannel) || !r.BotPermissions.Has(r.Sending()):
		return puzzles.Mistakef("I can't post here. In this channel's settings, give me: %s.",
			r.BotPermissions.Lacks(ViewChannel, r.Sending(), AttachFiles))
	}
	return nil
}

// UpdateLanguage is that of the message whose button was pressed.
func (r *Request) UpdateLanguage() words.Language {
	if r.OnPrivate {
		return r.User.Language
	}
	return r.PublicLanguage
}

// A User is who made a request.
type User struct {
	ID ids.ID
	// Name is what the server shows for them. It is theirs to choose: escape it.
	Name string
	// Avatar is the address of their picture.
	Avatar string
	// Language is that of their app, and of every private reply to them.
	Language words.Language
}

// Posted is someone's message.
type Posted struct {
	Content     string
	Attachments []Attachment
}

// An Attachment is a file that a user uploaded.
type Attachment struct {
	Name, ContentType string
	// Size is as Discord states it, known before any download.
	Size int64
	// Read downloads the file, and fails with ErrTooLarge past limit bytes.
	Read func(ctx context.Context, limit int64) ([]byte, error)
}

// smallFile is a size that needs no room held for it.
const smallFile = 20_000

// Download reads a user's file of at most so many MiB, for which it holds room until release is called.
func (r *Request) Download(ctx context.Context, file *Attachment,
	mebibytes int64) (data []byte, release func(), err error) {
	release = func() {}
	switch {
	case file.Size > mebibytes<<20:
		err = puzzles.Mistakef("%s is too large: the limit is %d MiB.", puzzles.Quote(file.Name), mebibytes)
	case file.Size >= smallFile:
		release, err = r.Gate.Hold(ctx, file.Size)
	}
	if err != nil {
		return nil, nil, err
	}
	data, err = file.Read(ctx, max(file.Size, smallFile))
	if errors.Is(err, ErrTooLarge) {
		err = puzzles.Mistakef("%s is larger than Discord said it was. Upload it again.", puzzles.Quote(file.Name))
	}
	if err != nil {
		release()
	}
	return data, release, err
}

// IsHost goes by the permission that has /night by default, since Discord does not say who else was given it.
func (r *Request) IsHost() bool { return r.Permissions.Has(ManageEvents | Administrator) }
