package audit

import (
	"fmt"

	"github.com/shellgate/shellgate/hook/internal/jsonline"
	"github.com/shellgate/shellgate/internal/model"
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
		brief[i] = Rule{
			ID: rule.ID, Verdict: rule.Verdict, Mode: rule.Mode,
			Layer: rule.Layer, Managed: rule.Managed, Granted: rule.Granted,
		}
	}
	r.Rules, r.Paths = brief, r.Paths[:min(len(r.Paths), 1)]
	if line, err = marshal(r); len(line) > maxLine {
		return nil, fmt.Errorf("the record %s is too long for the log", r.ID)
	}
	return line, err
}

// marshal gives what encoding/json would.
func marshal(r Record) ([]byte, error) { return jsonline.Of(r.fill) }

func (r *Record) fill(o *jsonline.Object) {
	jsonline.Value(o, "version", r.Version)
	o.Text("id", string(r.ID))
	o.Moment("time", r.Time)
	o.Text("event", string(r.Event))
	o.Text("client", string(r.Client))
	o.Text("session", r.Session)
	o.Text("call", r.Call)
	o.Text("cwd", r.Dir)
	o.Text("project", r.Project)
	o.Text("tool", r.Tool)
	o.Text("shell", string(r.Shell))
	o.Text("command", r.Command)
	o.Flag("redacted", r.Redacted)
	o.Text("input", r.Input)
	o.Texts("programs", r.Programs)
	o.Texts("target", r.Target)
	o.Texts("paths", r.Paths)
	o.Text("url", r.URL)
	o.Text("result", string(r.Result))
	o.Text("verdict", r.Verdict.String())
	o.Flag("unattended", r.Unattended)
	jsonline.Objects(o, "rules", r.Rules, (*Rule).fill)
	o.Texts("switches", r.Switches)
	jsonline.Value(o, "duration_us", r.Micros)
	o.Text("snapshot", r.Snapshot)
	o.Text("fingerprint", r.Fingerprint)
	o.Text("grant", string(r.Grant))
	o.Moment("until", r.Until)
}

func (r *Rule) fill(o *jsonline.Object) {
	jsonline.Value(o, "id", r.ID)
	if r.Verdict != model.NoVerdict {
		jsonline.Value(o, "verdict", r.Verdict)
	}
	jsonline.Value(o, "mode", r.Mode)
	jsonline.Value(o, "layer", r.Layer)
	o.Flag("managed", r.Managed)
	o.Flag("granted", r.Granted)
	o.Text("part", r.Part)
	o.Text("file", r.File)
	o.Text("path", r.Path)
	o.Text("reason", r.Reason)
	if r.Judgement != nil {
		jsonline.Value(o, "judgement", r.Judgement)
	}
	if r.Governance != nil {
		jsonline.Value(o, "governance", r.Governance)
	}
	o.Text("justification", r.Justification)
	o.Text("approved_by", r.ApprovedBy)
}
