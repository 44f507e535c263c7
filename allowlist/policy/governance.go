package policy

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/pelletier/go-toml/v2"
)

// Governance says who stands behind a rule and why. It changes no verdict, and goes into the log with each finding.
type Governance struct {
	Author       string     `toml:"author,omitempty" json:"author,omitempty"`
	Reason       string     `toml:"reason,omitempty" json:"reason,omitempty"`
	Confidence   Confidence `toml:"confidence,omitempty" json:"confidence,omitempty"`
	Tags         List       `toml:"tags,omitempty" json:"tags,omitempty"`
	Ticket       string     `toml:"ticket,omitempty" json:"ticket,omitempty"`
	LastReviewed Date       `toml:"last_reviewed,omitempty" json:"last_reviewed,omitempty"`
	CreatedBy    string     `toml:"created_by,omitempty" json:"created_by,omitempty"`
}

// Confidence is how well a rule has been tried.
type Confidence string

// UnmarshalText reads a level's name.
func (c *Confidence) UnmarshalText(text []byte) error {
	if *c = Confidence(text); !slices.Contains([]Confidence{"low", "medium", "high"}, *c) {
		return fmt.Errorf("%q is no confidence: use low, medium or high", text)
	}
	return nil
}

// Date is a day, as in 2026-01-31.
type Date string

// UnmarshalText checks a date in quotes.
func (d *Date) UnmarshalText(text []byte) error { return d.read(string(text)) }

// read takes a date with or without quotes.
func (d *Date) read(value any) error {
	switch day := value.(type) {
	case toml.LocalDate:
		value = day.String()
	case toml.LocalDateTime:
		value = day.LocalDate.String()
	case time.Time:
		value = day.Format(time.DateOnly)
	}
	text, _ := value.(string)
	if _, err := time.Parse(time.DateOnly, text); err != nil {
		return errors.New("expected a date, such as 2026-01-31")
	}
	*d = Date(text)
	return nil
}

// The priorities of rules.
const (
	DefaultPriority = 500
	MaxPriority     = 1000
)

// Rank is the rule's priority. A higher one acts and speaks first.
func (r *Rule) Rank() int {
	if r.Priority == nil {
		return DefaultPriority
	}
	return *r.Priority
}
