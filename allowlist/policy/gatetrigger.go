package policy

import (
	"errors"
	"fmt"
	"maps"
)

// Trigger is a selector, with the keys that only gates have use for.
type Trigger struct {
	Selector
	Source List   `toml:"source"` // why a conversation started
	Result Ending `toml:"result"`
	Output List   `toml:"output"`
}

// Triggers is one trigger, or several of which any may match.
type Triggers []Trigger

// UnmarshalTOML takes a table or an array of them.
func (t *Triggers) UnmarshalTOML(value any) error {
	*t = Triggers{} // An empty array in a built-in gate's settings takes its triggers away.
	for _, item := range alternatives(value) {
		var trigger Trigger
		if table, ok := item.(map[string]any); ok {
			table = maps.Clone(table)
			if err := trigger.takeOwnKeys(table); err != nil {
				return err
			}
			item = table
		}
		var selectors Selectors
		if err := selectors.UnmarshalTOML(item); err != nil {
			return err
		}
		if len(selectors) != 1 {
			return errors.New(`expected a selector, such as { command = "go test" }`)
		}
		trigger.Selector = selectors[0]
		*t = append(*t, trigger)
	}
	return nil
}

func (t *Trigger) takeOwnKeys(table map[string]any) error {
	for key, value := range table {
		var err error
		switch key {
		case "source":
			err = t.Source.UnmarshalTOML(value)
		case "output":
			err = t.Output.UnmarshalTOML(value)
		case "result":
			err = t.Result.UnmarshalText(fmt.Append(nil, value))
		default:
			continue
		}
		if err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		delete(table, key)
	}
	return nil
}

// Ending is how a run must have ended for a recorder to count it.
type Ending string

// The endings.
const (
	Success   Ending = "success"
	Failure   Ending = "failure"
	AnyEnding Ending = "any"
)

// UnmarshalText reads an ending's name.
func (e *Ending) UnmarshalText(text []byte) error {
	return oneOf(e, string(text), Success, Failure, AnyEnding)
}

// Sources lists the values of `source`.
func Sources() []string { return []string{"startup", "resume", "clear", "compact"} }
