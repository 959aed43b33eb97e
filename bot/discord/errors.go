package discord

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/internal/markdown"
)

// ErrToken means that Discord does not know the bot's token.
var ErrToken = errors.New("DISCORD_TOKEN was refused by Discord. " +
	"Get a new one with Reset Token on your application's Bot page at https://discord.com/developers/applications")

// errAnswered means that the interaction already has its first response.
var errAnswered = errors.New("already answered")

// Codes that discordgo v0.28.1 has no name for.
const (
	codeAutoModBlocked      = 200000
	codeAutoModTitleBlocked = 200001
	codeCloudflareBlocked   = 40333
	// codeTwoFactorRequired refuses a change of roles, in a server that asks
	// moderators for two-factor authentication, to a bot whose owner has none.
	codeTwoFactorRequired = 60003
)

// explain sorts a failed call into the errors that callers act on, and leaves
// out its URL, which can hold an interaction's token.
func explain(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	refusal, ok := errors.AsType[*discordgo.RESTError](err)
	if !ok {
		return err
	}
	status, code := refusal.Response.StatusCode, 0
	if refusal.Message != nil {
		code = refusal.Message.Code
	}
	if status == http.StatusForbidden && (refusal.Message == nil || code == codeCloudflareBlocked) {
		// Its body may be a page that quotes the URL.
		return errors.New("HTTP 403 from the proxy in front of Discord")
	}
	detail := fmt.Errorf("HTTP %d: %s", status, markdown.Clip(string(refusal.ResponseBody), 500))
	if cause := causeOf(status, code); cause != nil {
		return fmt.Errorf("%w (%w)", cause, detail)
	}
	return detail
}

func causeOf(status, code int) error {
	switch code {
	case discordgo.ErrCodeUnknownMessage, discordgo.ErrCodeUnknownWebhook,
		discordgo.ErrCodeUnknownInteraction, discordgo.ErrCodeInvalidWebhookTokenProvided,
		discordgo.ErrCodeUnknownGuildScheduledEvent, discordgo.ErrCodeUnknownMember, discordgo.ErrCodeUnknownRole:
		return chat.ErrGone
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeUnknownGuild, discordgo.ErrCodeMissingAccess,
		discordgo.ErrCodeMissingPermissions, discordgo.ErrCodeThreadIsLocked,
		discordgo.ErrCodePerformedOperationOnArchivedThread,
		codeTwoFactorRequired:
		return chat.ErrShutOut
	case discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged:
		return errAnswered
	case codeAutoModBlocked, codeAutoModTitleBlocked:
		return chat.ErrRefused
	}
	switch status {
	case http.StatusUnauthorized:
		return ErrToken
	case http.StatusRequestTimeout:
		return nil
	}
	return chat.ErrRefused
}
