package fakediscord

import (
	"regexp"
	"slices"
	"strings"
)

var mentionPattern = regexp.MustCompile(`<@([!&]?)(\d+)>|@everyone|@here`)

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

func (j *checker) mentions(allowed *allowedMentions) {
	j.count("allowed users", len(allowed.Users), 0, 100)
	j.count("allowed roles", len(allowed.Roles), 0, 100)
	for _, kind := range allowed.Parse {
		j.require(kind == "everyone" || kind == "users" && len(allowed.Users) == 0 ||
			kind == "roles" && len(allowed.Roles) == 0,
			"allowed_mentions parses an unknown kind, or one that it also lists", kind)
	}
}

// pings lists the mentions in a text that would notify somebody.
func (c *Channel) pings(content string, allowed *allowedMentions, isReply bool) []string {
	if !strings.Contains(content, "@") {
		return nil
	}
	switch {
	case allowed != nil:
	case isReply:
		allowed = &allowedMentions{Parse: []string{"users"}}
	default:
		allowed = &allowedMentions{Parse: []string{"users", "roles", "everyone"}}
	}
	var pings []string
	for _, match := range mentionPattern.FindAllStringSubmatch(content, -1) {
		var notifies bool
		switch id := ParseID(match[2]); {
		case match[2] == "":
			notifies = slices.Contains(allowed.Parse, "everyone") && c.permissions.has(MentionEveryone)
		case match[1] == "&":
			notifies = (slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, id)) &&
				c.canMention(id)
		default:
			notifies = slices.Contains(allowed.Parse, "users") || slices.Contains(allowed.Users, id)
		}
		if notifies && !slices.Contains(pings, match[0]) {
			pings = append(pings, match[0])
		}
	}
	return pings
}

func (c *Channel) canMention(role ID) bool {
	return c.Guild != nil && slices.ContainsFunc(c.Guild.roles, func(r Role) bool {
		return r.ID == role && (r.Mentionable || c.permissions.has(MentionEveryone))
	})
}
