package hook

import (
	"maps"
	"slices"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/limit"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/internal/redact"
)

// noteFiles follows files from one call to the next. What tightens is noted before the call, as not every client
// tells of its end. What loosens waits for the end.
func (c *call) noteFiles() {
	m, remembers := c.subject.Machine.(*recalling)
	hasEnded := c.event.Kind == event.PostTool
	if !remembers || c.event.Kind != event.PreTool && !hasEnded {
		return
	}
	changes := c.changedOrigins(m, hasEnded)
	mustWrite := len(changes) > 0
	if m.asked && m.load().lost != nil {
		mustWrite = hasEnded // It starts afresh only once a person has let a call through.
	}
	if !mustWrite {
		return
	}
	err := trackedIn(c.memory).Change(func(t *tracked) {
		if t.Files == nil {
			t.Files = map[string]origin{}
		}
		maps.Copy(t.Files, changes)
		// Files that are gone make room. One that a call is about to make is not there yet either.
		maps.DeleteFunc(t.Files, func(name string, from origin) bool {
			_, isNew := changes[name]
			makesRoom := len(t.Files) > limit.Looks && !isNew && m.Kind(name) == model.Missing
			return from == origin{} || makesRoom
		})
	})
	if err != nil && !hasEnded {
		notice := "shellgate: a secret's copy or a download can't be remembered: " + err.Error()
		c.decision.Notices = append(c.decision.Notices, notice)
	}
}

// changedOrigins gives the new origin of each file that the call changes it for.
func (c *call) changedOrigins(m *recalling, hasEnded bool) map[string]origin {
	changes := map[string]origin{}
	change := func(name string, to func(*origin)) {
		before, changed := changes[m.RealPath(name)]
		if !changed {
			marks := m.Recall(name)
			before = origin{Secret: marks.Has(model.Credential), Unread: marks.Has(model.Unread)}
		}
		after := before
		if to(&after); after != before {
			changes[m.RealPath(name)] = after
		}
	}
	succeeded := c.provenToSucceed(hasEnded)
	for _, cmd := range c.subject.Script.Commands {
		copies := c.subject.Zones.SecretCopies(cmd)
		for _, effect := range cmd.Effects {
			if !effect.Path.IsOneFile() || effect.Op.Reads() && !hasEnded {
				continue
			}
			name := effect.Path.Name
			change(name, func(from *origin) {
				isReplaced := effect.Op == model.Write && !effect.Fresh && succeeded[cmd]
				isGone := hasEnded && effect.Op.Deletes() && m.Kind(name) == model.Missing
				if isReplaced || isGone {
					*from = origin{Secret: from.Secret && isReplaced && c.mayBeSecretAgain(effect)}
				}
				from.Secret = from.Secret || effect.Op.Writes() && slices.Contains(copies, name)
				from.Unread = from.Unread && !c.showsWhole(effect) || effect.From.Has(model.Downloaded|model.Unread)
			})
		}
		for _, script := range cmd.Runs {
			if succeeded[cmd] {
				change(script, func(from *origin) { from.Unread = false }) // A person has let it run.
			}
		}
	}
	return changes
}

// mayBeSecretAgain reports whether a write is made from other files. After the call they may be gone or changed,
// so that what was noted before it can no longer be told again.
func (c *call) mayBeSecretAgain(effect model.Effect) bool {
	isGone := false
	effect.From.EachFile(map[*model.Flow]bool{}, func(node *model.Flow) {
		isGone = isGone || node.File.Glob || c.Machine.Kind(node.File.Name) == model.Missing
	})
	return isGone
}

func (c *call) provenToSucceed(hasEnded bool) map[*model.Command]bool {
	succeeded := map[*model.Command]bool{}
	if hasEnded && (c.event.Result.Status == event.Succeeded || c.event.Command == nil) {
		for outcome := c.subject.Script.OnSuccess; outcome != nil; outcome = outcome.Before {
			succeeded[outcome.Command] = outcome.Succeeded
		}
	}
	return succeeded
}

// showsWhole reports whether an effect put all of a file before the agent.
func (c *call) showsWhole(effect model.Effect) bool {
	if effect.Op != model.Read || effect.View == nil || !effect.View.Seen {
		return false
	}
	if len(effect.View.Filters) == 0 {
		return true
	}
	text, isText := c.Machine.Head(effect.Path.Name, limit.SecretBytes)
	return isText && redact.KeepsAll(text, effect.View.Filters)
}
