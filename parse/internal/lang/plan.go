package lang

// Plan is the shell text that a task runner would run for some of its tasks.
type Plan struct {
	Steps  []Step   // in the order in which they run
	Unread []string // the tasks that may do more than that
}

// Step is the text that one shell is given.
type Step struct {
	Text    string
	Ignored bool // the task goes on if it fails
}
