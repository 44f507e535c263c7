package model

// Marks say what is special about a piece of data.
type Marks uint16

// The marks.
const (
	Downloaded  Marks = 1 << iota
	Decoded           // from base64 or the like, so the line does not show it
	Credential        // a token from a variable or from a program that prints one
	Environment       // all environment variables
	FromFile          // the content of a file
	Setup             // shell code that a tool prints for eval
	Shaped            // objects whose fields the data itself names, so that Count or Id may be any text
	Namesakes         // the ids of all processes that have a common name
	Dump              // a description of something, such as a container, with its environment in it
	Unread            // an earlier call downloaded it, and the agent has not read it since
	TempName          // a name that mktemp has made up
	TempFolder        // $TMPDIR, where our own environment has none
	Described         // a description, such as a pod's, that may have an environment in it
)

// Has reports whether any of the marks is among these.
func (m Marks) Has(marks Marks) bool { return m&marks != 0 }

// Flow is where a piece of data came from. It is an immutable graph, so passing
// data on costs the same however much has gone into it. Nil is plain text.
type Flow struct {
	Marks    Marks        // of this node and all that it came from
	File     *Path        // the file that was read here
	View     *View        // how much of it was taken
	Quiet    bool         // File's content was taken without being shown
	Label    string       // the variable or program that a credential came from
	Statuses []Status     // the exit statuses that the data is
	Commit   *CommitQuery // the data is the id that this prints
	From     [2]*Flow
}

// CommitQuery is a git command that prints the id of a commit, and changes nothing.
type CommitQuery struct {
	Dir  string
	Args []string
}

// WholeEnvironment is the flow of all environment variables.
func WholeEnvironment() *Flow { return &Flow{Marks: Environment, Label: "the environment"} }

// Has reports whether the data carries any of the marks.
func (f *Flow) Has(marks Marks) bool { return f != nil && f.Marks&marks != 0 }

// Join is the flow of data made from both a and b.
func Join(a, b *Flow) *Flow {
	switch {
	case a == nil || a == b:
		return b
	case b == nil:
		return a
	}
	label := a.Label
	if label == "" {
		label = b.Label
	}
	return &Flow{Marks: a.Marks | b.Marks, Label: label, From: [2]*Flow{a, b}}
}

// Only is the flow with all but the given marks washed out.
func (f *Flow) Only(marks Marks) *Flow {
	switch {
	case !f.Has(marks):
		return nil
	case f.Marks&^marks == 0:
		return f
	}
	return &Flow{Marks: f.Marks & marks, Label: f.Label, From: [2]*Flow{f}}
}

// EachFile visits the nodes that read a file, leaving out those in seen and
// adding to it, so that many walks of one graph stay linear.
func (f *Flow) EachFile(seen map[*Flow]bool, visit func(*Flow)) {
	for pending := []*Flow{f}; len(pending) > 0; {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if !node.Has(FromFile) || seen[node] {
			continue
		}
		seen[node] = true
		if node.File != nil {
			visit(node)
		}
		pending = append(pending, node.From[:]...)
	}
}
