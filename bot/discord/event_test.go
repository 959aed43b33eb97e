package discord

import (
	"cmp"
	"reflect"
	"testing"

	"github.com/bwmarrin/discordgo"

	"puzzlebot/internal/chat"
	"puzzlebot/words"
)

// These are shapes that Discord documents or has been seen to send, and the local one does not.
func TestEventsOfEveryShapeAreRead(t *testing.T) {
	for name, tc := range map[string]struct {
		event string
		want  chat.Request
	}{
		"a DM whose owner is a number": {
			`{"type":2,"authorizing_integration_owners":{"0":0,"1":"7"},"user":{"id":"7","username":"player","global_name":null}}`,
			chat.Request{Action: chat.Run, User: chat.User{ID: 7, Name: "player"}},
		},
		"a server with no owners and no channel_id": {
			`{"type":2,"guild_id":"5","channel":{"id":"6","type":11}}`,
			chat.Request{Action: chat.Run, Guild: 5, Channel: 6, InThread: true, Installed: true},
		},
		"a server where only the user has the app": {
			`{"type":2,"guild_id":"5","channel_id":"6","authorizing_integration_owners":{"1":"7"}}`,
			chat.Request{Action: chat.Run, Guild: 5, Channel: 6},
		},
		"nulls and a repeated name": {
			`{"type":2,"type":2,"guild_id":null,"channel":null,"app_permissions":null,"member":null,"message":null,"data":{"options":null,"resolved":null}}`,
			chat.Request{Action: chat.Run},
		},
		"permissions past 64 bits, and half an emoji": {
			`{"type":2,"app_permissions":"18446744073709584384","member":{"nick":"a\ud83d","permissions":"8"}}`,
			chat.Request{Action: chat.Run, BotPermissions: discordgo.PermissionAttachFiles, Permissions: 8, User: chat.User{Name: "a\ufffd"}},
		},
		"a half-typed number beside the largest": {
			`{"type":4,"data":{"options":[{"name":"a","type":4,"value":"-","focused":true},{"name":"b","type":4,"value":9007199254740991}]}}`,
			chat.Request{Action: chat.Complete, Options: chat.Options{{Name: "a", Value: "-", Focused: true}, {Name: "b", Value: "9007199254740991"}}},
		},
		"a press with a numeric id, on newer components": {
			`{"type":3,"data":{"id":2,"custom_id":"go","component_type":2},
			"message":{"id":"8","flags":32832,"nonce":1,"interaction_metadata":{"id":"9"},"components":[{"type":17,"id":1}]}}`,
			chat.Request{Action: chat.Press, Route: chat.Route{Name: "go"}, Message: 8, Origin: 9, OnPrivate: true},
		},
		"a form of labels": {
			`{"type":5,"data":{"custom_id":"go","components":[{"type":10,"id":1},
			{"type":18,"id":2,"component":{"type":4,"id":3,"custom_id":"a","value":"x"}},
			{"type":18,"id":4,"component":{"type":21,"id":5,"custom_id":"b","value":null}}]}}`,
			chat.Request{Action: chat.Submit, Route: chat.Route{Name: "go"}, Options: chat.Options{{Name: "a", Value: "x"}}},
		},
		"a user's avatar": {
			`{"type":2,"user":{"id":"7","avatar":"ab"}}`,
			chat.Request{Action: chat.Run, User: chat.User{ID: 7, Avatar: "avatars/7/ab.png"}},
		},
		"a member's avatar in one server": {
			`{"type":2,"guild_id":"5","member":{"avatar":"cd","user":{"id":"7","avatar":"ab"}}}`,
			chat.Request{Action: chat.Run, Guild: 5, Installed: true, User: chat.User{ID: 7, Avatar: "guilds/5/users/7/avatars/cd.png"}},
		},
		"a card as the target": {
			`{"type":2,"data":{"target_id":"8","resolved":{"messages":{"8":{"components":[{"type":17,"accent_color":null,
			"components":[{"type":10,"content":"maze"},{"type":99,"value":true}]}]}}}}}`,
			chat.Request{Action: chat.Run, Target: &chat.Posted{Content: "maze\n"}},
		},
		"a forwarded message": {
			`{"type":2,"data":{"target_id":"8","resolved":{"messages":{"8":{"content":"","attachments":[{"width":null}],
			"message_snapshots":[{"message":{"content":"maze"}}]}}}}}`,
			chat.Request{Action: chat.Run, Target: &chat.Posted{Content: "maze"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			in, err := Event{new(Client), []byte(tc.event)}.Read()
			if err != nil {
				t.Fatal(err)
			}
			tc.want.User.Language = words.English
			tc.want.User.Avatar = "https://cdn.discordapp.com/" + cmp.Or(tc.want.User.Avatar, "embed/avatars/0.png")
			if !reflect.DeepEqual(in.Request, tc.want) {
				t.Errorf("got  %+v\nwant %+v", in.Request, tc.want)
			}
		})
	}
}
