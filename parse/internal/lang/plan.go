package lang

// TaskFile is a task runner's file that was read, so that many runs cost one reading.
type TaskFile interface {
	// Plan says what the runner would do with these operands.
	Plan(operands []string) Plan
}

// Plan is the shell text that a task runner would run for some of its tasks.
type Plan struct {
	Steps  []Step   // in the order in which they run
	Unread []string // the tasks that may do more than that
	Cost   int      // the tasks and bytes that were gone through, for the caller to count against its limits
}

// Step is the text that one shell is given.
type Step struct {
	Text    string
	Ignored bool // the task goes on if it fails
}
