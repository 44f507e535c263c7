// Package ui is the local page on which a person sees, tries and edits the guard. Only cmd/shellgate-ui links it.
//
// The page can loosen the guard, and the agent can reach this machine's ports. So a [door] stands before
// every job. Each job is one file here and one in page/, and calls what the command line calls.
package ui

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/shellgate/shellgate/cmd/internal/manage"
)

// Main serves the page for the working directory until it is idle, and gives the exit code.
func Main() int {
	var o manage.PageOptions
	o.Declare(flag.CommandLine)
	flag.Parse()
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "shellgate ui:", err)
		return 1
	}
	return 0
}

func run(o manage.PageOptions) error {
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp4", fmt.Sprintf("127.0.0.1:%d", o.Port))
	if err != nil {
		return err
	}
	ended, end := context.WithCancelCause(context.Background())
	defer end(nil)
	// The page goes on though the reader of its output has gone.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	announce := func(address string) { fmt.Printf("\nA tab was let in. The address for the next:\n%s\n", address) }
	d := newDoor(listener.Addr().String(), time.Duration(o.Idle), func() { end(errIdle) }, announce)
	if o.NoOpen {
		fmt.Println(d.newAddress(lastingToken))
		fmt.Println("This address works until the page ends. Paste it: a click would put it in the process list.")
	} else {
		fmt.Println(d.newAddress(tokenPass))
		fmt.Println("Paste this address into your browser, or into the page that asks for it. It works once.")
		go openBrowser(d.home())
	}
	fmt.Println("Whoever has it can loosen the guard, so keep it from the agent. Ctrl+C ends the page.")
	server := &http.Server{Handler: (&site{dir: dir}).routes(d), ReadHeaderTimeout: 10 * time.Second}
	go func() { end(server.Serve(listener)) }()
	<-ended.Done()
	// A restore or a save that is under way is finished first.
	grace, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	err = server.Shutdown(grace)
	if cause := context.Cause(ended); !errors.Is(cause, errIdle) {
		return cause
	}
	fmt.Println("The page was idle, so it has ended.")
	return err
}

var errIdle = errors.New("the page is idle")

// openBrowser is given no token, as the process list shows its arguments.
func openBrowser(address string) {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	_ = opener.Run() // Without a browser, the printed address is the way in.
}
