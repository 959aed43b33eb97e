package main

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/caarlos0/env/v11"
	"github.com/joho/godotenv"

	"puzzlebot/internal/ids"
	"puzzlebot/puzzles"
)

// settings are kept as text and checked where they are used, so that a fault
// in one that the playground ignores does not stop it.
type settings struct {
	Token       string `env:"DISCORD_TOKEN"`
	APIURL      string `env:"DISCORD_API_URL" envDefault:"https://discord.com/api"`
	DatabaseURL string `env:"DATABASE_URL" envDefault:"puzzlebot.db"`
	HTTPAddr    string `env:"HTTP_ADDR"`
	ShardID     string `env:"SHARD_ID" envDefault:"0"`
	ShardCount  string `env:"SHARD_COUNT" envDefault:"1"`
	LogLevel    string `env:"LOG_LEVEL" envDefault:"info"`
}

// settings reads .env, and lets the environment override it.
func (p program) settings() (settings, error) {
	fromFile, err := readEnvFile(p.envFile)
	if err != nil {
		return settings{}, err
	}
	values := map[string]string{}
	for _, source := range []map[string]string{fromFile, env.ToMap(p.environ)} {
		for name, value := range source {
			// Docker's --env-file keeps quotation marks, and word processors curl them.
			value = strings.Trim(value, " \t\r\u00a0\u200b\"'“”‘’")
			if value != "" {
				values[name] = value
			}
		}
	}
	return env.ParseAsWithOptions[settings](env.Options{Environment: values})
}

func readEnvFile(path string) (map[string]string, error) {
	file, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	text, err := puzzles.Text(file)
	if err != nil {
		return nil, err
	}
	// Each line is read alone, because godotenv's error has no line number but
	// does quote the rest of the file, token and all.
	values := map[string]string{}
	// It would also expand the $ of a password and drop the \ of a path, so it is shown stand-ins.
	hide, show := strings.NewReplacer("$", "\ue000", `\`, "\ue001"), strings.NewReplacer("\ue000", "$", "\ue001", `\`)
	for i, line := range regexp.MustCompile(`\r\n|\r|\n`).Split(text, -1) {
		pairs, err := godotenv.Unmarshal(hide.Replace(line))
		if err != nil || slices.ContainsFunc(slices.Collect(maps.Keys(pairs)), misnamed) {
			return nil, fmt.Errorf("line %d of %s is not a setting like DISCORD_TOKEN=your-token", i+1, path)
		}
		for name, value := range pairs {
			if value != "" {
				values[strings.ToUpper(name)] = show.Replace(value)
			}
		}
	}
	return values, nil
}

// misnamed is true of what godotenv makes of a bare token, or of "set NAME=value".
func misnamed(name string) bool { return name == "" || strings.Contains(name, " ") }

// token returns the bot's token. No message here may repeat it.
func (s settings) token() (string, error) {
	token := strings.TrimPrefix(s.Token, "Bot ")
	if !regexp.MustCompile(`^[\w.=+/-]+$`).MatchString(token) {
		return "", errors.New("DISCORD_TOKEN has a space or another character that no token has. " +
			"Paste the token alone, straight after the =")
	}
	return token, nil
}

func (s settings) apiURL() (string, error) {
	u, err := url.Parse(s.APIURL)
	if err != nil || u.Host == "" || !slices.Contains([]string{"http", "https"}, u.Scheme) {
		return "", errors.New("DISCORD_API_URL must be an address like https://discord.com/api")
	}
	return regexp.MustCompile(`(/v\d+)?/*$`).ReplaceAllString(s.APIURL, ""), nil
}

func (s settings) shard() (ids.Shard, error) {
	id, badID := strconv.Atoi(s.ShardID)
	count, badCount := strconv.Atoi(s.ShardCount)
	if badID != nil || badCount != nil || id < 0 || id >= count {
		return ids.Shard{}, errors.New(
			"SHARD_COUNT must be a whole number from 1, and SHARD_ID one from 0 to SHARD_COUNT − 1")
	}
	return ids.Shard{ID: id, Count: count}, nil
}

func (p program) logger(s settings) (*slog.Logger, error) {
	var level slog.Level
	if level.UnmarshalText([]byte(s.LogLevel)) != nil {
		return nil, errors.New("LOG_LEVEL must be debug, info, warn or error")
	}
	return slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: level})), nil
}

func (p program) noToken() string {
	path, err := filepath.Abs(p.envFile)
	if err != nil {
		path = p.envFile
	}
	return `There is no DISCORD_TOKEN in the environment or in ` + path + `
To get one:
  1. Make a New Application at https://discord.com/developers/applications
  2. On its Bot page, press Reset Token and copy the token.
  3. Put it in that file as DISCORD_TOKEN=your-token`
}
