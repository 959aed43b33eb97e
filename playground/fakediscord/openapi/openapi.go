// Package openapi holds payloads to Discord's own OpenAPI schema. It stands
// apart from fakediscord so that only tests link the validator.
package openapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"puzzlebot/playground/fakediscord"
)

// Validator returns a hook for fakediscord.Options.Validate, or nil unless
// PUZZLEBOT_OPENAPI names the file openapi.json of discord/discord-api-spec.
// The first call compiles the schema, so that no interaction waits for that.
func Validator() func(method, route string, payload []byte) error {
	if os.Getenv(variable) == "" {
		return nil
	}
	schemas, err := compiled()
	return func(method, route string, payload []byte) error {
		if err != nil {
			return err
		}
		return validate(schemas[method+" "+route], route, payload)
	}
}

const variable = "PUZZLEBOT_OPENAPI"

var compiled = sync.OnceValues(func() (map[string]*jsonschema.Schema, error) {
	file, err := os.Open(os.Getenv(variable))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", variable, err)
	}
	defer file.Close()
	document, err := jsonschema.UnmarshalJSON(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", variable, err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("urn:discord", document); err != nil {
		return nil, err
	}
	schemas := map[string]*jsonschema.Schema{}
	for _, operation := range []string{
		"PUT " + fakediscord.RouteCommands,
		"POST " + fakediscord.RouteCallback,
		"POST " + fakediscord.RouteFollowUp,
		"PATCH " + fakediscord.RouteReply,
		"POST " + fakediscord.RouteChannelMessages,
		"PATCH " + fakediscord.RouteChannelMessage,
		"POST " + fakediscord.RouteEvents,
		"PATCH " + fakediscord.RouteEvent,
	} {
		method, route, _ := strings.Cut(operation, " ")
		schemas[operation], err = compiler.Compile(
			fmt.Sprintf("urn:discord#/paths/%s/%s/requestBody/content/application~1json/schema",
				url.PathEscape(strings.ReplaceAll(route, "/", "~1")), strings.ToLower(method)))
		if err != nil {
			return nil, err
		}
	}
	return schemas, nil
})

func validate(schema *jsonschema.Schema, route string, payload []byte) error {
	if schema == nil {
		return fmt.Errorf("%s takes no body here", route)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
	if err != nil {
		return err
	}
	if commands, isList := value.([]any); isList && route == fakediscord.RouteCommands {
		permissionsAsNumbers(commands)
	}
	return schema.Validate(value)
}

// permissionsAsNumbers bridges a quirk: the schema types
// default_member_permissions as an integer, and the documentation as a string.
func permissionsAsNumbers(commands []any) {
	const field = "default_member_permissions"
	for _, command := range commands {
		fields, _ := command.(map[string]any)
		if text, isString := fields[field].(string); isString {
			fields[field] = json.Number(text)
		}
	}
}
