package audit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// maxLine is the longest line. Only very many rules, or very wordy ones, reach it.
const maxLine = 64 << 10

// encode makes a record's line.
func encode(r Record) ([]byte, error) {
	line, err := marshal(r)
	if err != nil || len(line) <= maxLine {
		return line, err
	}
	brief := make([]Rule, min(len(r.Rules), maxItems))
	for i, rule := range r.Rules[:len(brief)] {
		brief[i] = Rule{ID: rule.ID, Verdict: rule.Verdict, Mode: rule.Mode, Layer: rule.Layer, Managed: rule.Managed, Granted: rule.Granted}
	}
	r.Rules, r.Paths = brief, r.Paths[:min(len(r.Paths), 1)]
	if line, err = marshal(r); len(line) > maxLine {
		return nil, fmt.Errorf("the record %s is too long for the log", r.ID)
	}
	return line, err
}

// marshal gives what encoding/json would. Left to itself, that would first study
// the struct, which costs each hook more than the rest of the logging together.
func marshal(r Record) ([]byte, error) {
	var o object
	o.encoder = json.NewEncoder(&o.line)
	o.encoder.SetEscapeHTML(false)
	o.line.Grow(512)
	o.line.WriteString(`{"version":` + strconv.Itoa(r.Version))
	o.text("id", string(r.ID))
	o.moment("time", r.Time)
	o.text("event", string(r.Event))
	o.text("client", string(r.Client))
	o.text("session", r.Session)
	o.text("call", r.Call)
	o.text("cwd", r.Dir)
	o.text("project", r.Project)
	o.text("tool", r.Tool)
	o.text("shell", string(r.Shell))
	o.text("command", r.Command)
	o.flag("redacted", r.Redacted)
	o.text("input", r.Input)
	list(&o, "programs", r.Programs)
	list(&o, "target", r.Target)
	list(&o, "paths", r.Paths)
	o.text("url", r.URL)
	o.text("result", string(r.Result))
	o.text("verdict", r.Verdict.String())
	o.flag("unattended", r.Unattended)
	list(&o, "rules", r.Rules)
	list(&o, "switches", r.Switches)
	o.line.WriteString(`,"duration_us":` + strconv.FormatInt(r.Micros, 10))
	o.text("snapshot", r.Snapshot)
	o.text("fingerprint", r.Fingerprint)
	o.text("grant", string(r.Grant))
	o.moment("until", r.Until)
	o.line.WriteString("}\n")
	return o.line.Bytes(), o.err
}

// object is a JSON object that has been begun. Its methods leave out empty values.
type object struct {
	line    bytes.Buffer
	encoder *json.Encoder
	err     error
}

func put[T string | Rule](o *object, before string, value T) {
	o.line.WriteString(before)
	if err := o.encoder.Encode(value); err != nil {
		o.err = err
		return
	}
	o.line.Truncate(o.line.Len() - len("\n"))
}

func list[T string | Rule](o *object, key string, items []T) {
	before := `,"` + key + `":[`
	for _, item := range items {
		put(o, before, item)
		before = ","
	}
	if len(items) > 0 {
		o.line.WriteByte(']')
	}
}

func (o *object) text(key, value string) {
	if value != "" {
		put(o, `,"`+key+`":`, value)
	}
}

func (o *object) flag(key string, set bool) {
	if set {
		o.line.WriteString(`,"` + key + `":true`)
	}
}

func (o *object) moment(key string, t time.Time) {
	if !t.IsZero() {
		o.text(key, t.Format(time.RFC3339Nano))
	}
}
