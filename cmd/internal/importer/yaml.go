package importer

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// unknownKeys collects the keys of a mapping that its struct has no field for.
type unknownKeys map[string]yaml.Node

func (u unknownKeys) names() []string { return slices.Sorted(maps.Keys(u)) }

// texts is one string, or several.
type texts []text

// UnmarshalYAML takes a scalar or a sequence.
func (t *texts) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*t = texts{text(node.Value)}
		return nil
	}
	return node.Decode((*[]text)(t))
}

// parseYAML gives the one document of a text. It is the zero node if there is none.
func parseYAML(source string) (*yaml.Node, error) {
	decoder, top := yaml.NewDecoder(strings.NewReader(source)), &yaml.Node{}
	for {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return top, smartQuotes(top)
		case err != nil:
			return nil, withCause(source, err)
		case len(document.Content) == 0 || document.Content[0].Tag == "!!null":
		case !top.IsZero():
			return nil, errors.New("the file holds several YAML documents; import one at a time")
		default:
			top = document.Content[0]
		}
	}
}

// withCause points to the first line that is indented or spaced in a way that YAML does not take.
func withCause(source string, err error) error {
	if span := regexp.MustCompile(`(?m)^ *\t|^[ \w-]*:?\x{a0}`).FindStringIndex(source); span != nil {
		line := 1 + strings.Count(source[:span[0]], "\n")
		return fmt.Errorf("%w; line %d has a tab or a no-break space where YAML wants plain spaces", err, line)
	}
	return err
}

// smartQuotes finds a value in the quotes of a web page.
// YAML takes them as part of it, and a matcher would never match.
func smartQuotes(node *yaml.Node) error {
	opens := strings.TrimLeft(node.Value, "“‘") != node.Value
	closes := strings.TrimRight(node.Value, "”’") != node.Value
	if node.Style == 0 && opens && closes {
		return fmt.Errorf(`line %d has smart quotes; type straight ones (")`, node.Line)
	}
	for _, child := range node.Content {
		if err := smartQuotes(child); err != nil {
			return err
		}
	}
	return nil
}

// decode fills a value from a node, and words a failure without Go's names for types.
func decode[T any](node *yaml.Node, into *T) error {
	err := node.Decode(into)
	if wrong, ok := errors.AsType[*yaml.TypeError](err); ok {
		mismatch := regexp.MustCompile(`cannot unmarshal !!(\w+)( .*)? into .*`)
		return errors.New(mismatch.ReplaceAllString(wrong.Errors[0], "a value of the wrong kind ($1$2)"))
	}
	return err
}

// resolved follows an alias.
func resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// textOrField reads a value that is either a scalar, or a mapping that has it under one key.
func textOrField(node *yaml.Node, key string) (value text, others []string, err error) {
	if node = resolved(node); node.Kind != yaml.MappingNode {
		err = decode(node, &value)
		return value, nil, err
	}
	var fields unknownKeys
	if err := decode(node, &fields); err != nil {
		return "", nil, err
	}
	field := fields[key]
	delete(fields, key)
	err = decode(&field, &value)
	return value, fields.names(), err
}
