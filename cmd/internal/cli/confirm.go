package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"strings"
)

// isKeyboard rules out /dev/null, which is a character device too.
func isKeyboard(file *os.File) bool {
	info, _ := file.Stat()
	null, _ := os.Stat(os.DevNull)
	return isTerminal(file) && !os.SameFile(info, null)
}

var errDeclined = errors.New("nothing was changed")

func confirm(question string) error {
	fmt.Printf("%s [y/N] ", question)
	answer, _ := bufio.NewReader(os.Stdin).ReadString('\n') // No answer is a no.
	if answer = strings.ToLower(strings.TrimSpace(answer)); answer != "y" && answer != "yes" {
		return errDeclined
	}
	return nil
}
