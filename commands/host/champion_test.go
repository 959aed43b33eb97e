package host_test

import (
	"net/http"
	"slices"
	"testing"
	"time"

	fake "puzzlebot/playground/fakediscord"
	"puzzlebot/puzzles/puzzletest"
)

// winNight plays a night of one round, which only the winners get right.
func (e *evening) winNight(everyone []fake.Actor, winners ...fake.Actor) {
	e.t.Helper()
	e.playPack(1, everyone, func(player, _ int) bool {
		return slices.ContainsFunc(winners, func(w fake.Actor) bool { return w.User.ID == everyone[player].User.ID })
	})
}

// holders checks who of the players has any role.
func (e *evening) holders(players []fake.Actor, want ...int) {
	e.t.Helper()
	time.Sleep(5 * time.Second)
	var got []int
	for i, p := range players {
		if len(e.Channel.Guild.RolesOf(p.User)) > 0 {
			got = append(got, i)
		}
	}
	if !slices.Equal(got, want) {
		e.t.Errorf("players %v have the role, want %v", got, want)
	}
}

func (e *evening) owner() fake.Actor { return e.Host.With(fake.ManageGuild) }

func TestTheChampionRolePassesFromSeasonToSeason(t *testing.T) {
	puzzletest.Long(t)
	simulate(t, func(e *evening) {
		p, guild := e.players(4), e.Channel.Guild
		guild.NewRole("Champion", false)
		e.Told(e.owner().Run("/settings champion-role:Champion"), "saved")
		e.winNight(p, p[0])
		e.sleepUntil(utc(time.April, 2, 20, 0))
		e.holders(p)

		e.Discord.Fail(fake.Fault{Method: http.MethodPut, Status: http.StatusBadGateway, AfterEffect: true})
		e.winNight(p, p[1], p[2], p[3])
		e.posted("Player 1 is the champion", 1)
		e.holders(p, 0)
		e.Restart()
		e.winNight(p, p[1], p[2], p[3])
		e.posted("is over.", 1)

		guild.Leave(p[3].User)
		e.sleepUntil(utc(time.October, 2, 20, 0))
		e.winNight(p[:3], p[0])
		e.posted("April to June 2027 is over", 1)
		e.posted("3 champions", 1)
		e.holders(p, 1, 2)

		e.Reply(p[1].Press(e.Reply(p[1].Run("/forget-me")).Message, "Forget me"))
		e.holders(p, 2)
		e.Says(e.Reply(p[0].Run("/leaderboard season:march")).Message, "January to March 2027", "Player 1 · **25**")
		e.Told(e.owner().Run("/settings clear:champion-role"), "saved")
		e.holders(p)
		e.Told(e.owner().Run("/settings champion-role:Champion"), "saved")
		e.holders(p, 2)
	})
}

// A roleCase has a moderator, and a role that they could hand out until something changes.
type roleCase struct {
	*evening
	moderator    fake.Actor
	mods, trophy fake.Role
}

func TestARoleIsCheckedWhenItIsSetAndWhenItIsGiven(t *testing.T) {
	puzzletest.Long(t)
	change := func(c roleCase, role fake.Role, how func(*fake.Role)) {
		how(&role)
		c.Channel.Guild.ChangeRole(role)
	}
	for name, test := range map[string]struct {
		spoil func(roleCase)
		cause string
	}{
		"powers":          {func(c roleCase) { change(c, c.trophy, func(r *fake.Role) { r.Permissions = fake.ManageEvents }) }, "moderator's permissions"},
		"an app's":        {func(c roleCase) { change(c, c.trophy, func(r *fake.Role) { r.Managed = true }) }, "belongs to an app"},
		"above the bot":   {func(c roleCase) { change(c, c.trophy, func(r *fake.Role) { r.Position = 260 }) }, "my own role must be above"},
		"no permission":   {func(c roleCase) { c.Channel.Guild.SetBotPermissions(fake.BotPermissions) }, "I need Manage Roles"},
		"chooser demoted": {func(c roleCase) { change(c, c.mods, func(r *fake.Role) { r.Permissions = fake.ManageGuild }) }, "could do so themselves"},
		"chooser below":   {func(c roleCase) { change(c, c.mods, func(r *fake.Role) { r.Position = 1 }) }, "could do so themselves"},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				p, guild := e.players(3), e.Channel.Guild
				c := roleCase{
					e, e.Channel.Join("Mod").With(fake.ManageGuild),
					guild.AddRole(fake.Role{Name: "Mods", Position: 300, Permissions: fake.ManageRoles}), guild.AddRole(fake.Role{Name: "Champion", Position: 5}),
				}
				guild.Give(c.moderator.User, c.mods)
				e.Told(c.moderator.Run("/settings champion-role:Champion"), "saved")
				e.winNight(p, p[0])
				test.spoil(c)
				e.sleepUntil(utc(time.April, 2, 20, 0))
				e.winNight(p, p[1])
				e.posted("Player 1 is the champion", 1)
				e.holders(p)
				if e.requests(http.MethodPut, fake.RouteMemberRole) > 0 {
					e.t.Error("the bot tried to give the role")
				}
				e.Told(c.moderator.Run("/settings"), "⚠️", test.cause)
				e.Told(c.moderator.Run("/settings champion-role:Champion"), test.cause)
			})
		})
	}
}

func TestARoleThatModeratesOneChannelIsRefused(t *testing.T) {
	puzzletest.Long(t)
	for name, newPlace := range map[string]func(*fake.Guild, string) *fake.Channel{
		"channel": (*fake.Guild).NewChannel, "category": (*fake.Guild).NewCategory,
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, func(e *evening) {
				p, guild := e.players(3), e.Channel.Guild
				trophy, mods := guild.NewRole("Champion", false), guild.NewRole("Mods", false)
				place := newPlace(guild, "*staff*")
				place.SetOverwrites(
					fake.Overwrite{ID: trophy.ID, Allow: fake.ViewChannel, Deny: fake.ManageMessages},
					fake.Overwrite{ID: mods.ID, Allow: fake.ManageMessages},
				)
				e.Told(e.owner().Run("/settings champion-role:Champion"), "saved", "can't check")
				e.winNight(p, p[0])

				place.SetOverwrites(fake.Overwrite{ID: trophy.ID, Allow: fake.ManageMessages})
				e.sleepUntil(utc(time.April, 2, 20, 0))
				e.winNight(p, p[1])
				e.posted("Player 1 is the champion", 1)
				e.holders(p)
				const cause = `moderator's permissions in “\*staff\*”`
				e.Told(e.owner().Run("/settings"), "⚠️", cause)
				e.Told(e.owner().Run("/settings champion-role:Champion"), cause)

				place.SetOverwrites()
				e.Told(e.owner().Run("/settings champion-role:Champion"), "saved")
				e.holders(p, 0)
			})
		})
	}
}

func TestAForgottenChoosersRoleIsNotGiven(t *testing.T) {
	simulate(t, func(e *evening) {
		e.Channel.Guild.NewRole("Champion", false)
		e.Told(e.owner().Run("/settings champion-role:Champion"), "saved")
		e.Reply(e.Host.Press(e.run("/forget-me"), "Forget me"))
		e.Told(e.owner().Run("/settings"), "asked to be forgotten")
	})
}
