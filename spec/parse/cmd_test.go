package parse_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/shellgate/shellgate/internal/event"
	"github.com/shellgate/shellgate/internal/model"
	"github.com/shellgate/shellgate/parse"
)

// batchFiles is a machine that holds only some scripts.
type batchFiles struct{ model.Nowhere }

func (batchFiles) ReadFile(path string) (string, bool) {
	text, ok := map[string]string{
		"C:/work/tools/clean.bat": "@echo off\nrem Tidy up\nset OUT=%~dp0..\\out\n" +
			"rd /s /q \"%OUT%\\%1\"\nfor %%f in (a b) do del %%f.tmp\n",
	}[path]
	return text, ok
}

func (m batchFiles) Kind(path string) model.FileKind {
	if _, ok := m.ReadFile(path); ok {
		return model.RegularFile
	}
	return model.Missing
}

func effects(text string) (found []string) {
	script := parse.Line(event.Command{Shell: model.Cmd, Text: text}, "C:/work", catalogue, batchFiles{})
	for _, cmd := range script.Commands {
		for _, effect := range cmd.Effects {
			found = append(found, string(effect.Op)+" "+model.Show(effect.Path.Name))
		}
	}
	return found
}

var effectTests = []struct{ text, want string }{
	{`rd /s /q "a b" c`, "delete-tree C:/work/a b; delete-tree C:/work/c"},
	{`rd/S/Q a;b`, "delete-tree C:/work/a; delete-tree C:/work/b"},
	{`rd "a\" b`, "delete C:/work/a; delete C:/work/b"},
	{`del /s /q src\*.tmp`, "delete C:/work/src/**/*.tmp"},
	{`del /q out\`, "delete C:/work/out/*"},
	{`copy a b >nul 2>>log`, "copy C:/work/a; write C:/work/b; edit C:/work/log"},
	{`echo a2>b`, "write C:/work/b"},
	{`cd /d D:\x y && del a`, "delete D:/x y/a"},
	{`cd..& del a`, "delete C:/a; delete C:/work/a"},
	{"set D=x\ndel %d%", "delete C:/work/x"},
	{"set D=x& del %D%", "delete …"},
	{"set \"C=echo ^& del x\"\n%C%", ""},
	{"set \"C=echo & del x\"\n%C%", "delete C:/work/x"},
	{"set D=x\nif exist y set D=z\ndel %D%", "delete …"},
	{`for %f in (a "b c") do del "%~f.bak"`, "delete C:/work/a.bak; delete C:/work/b c.bak"},
	{`for /r src %f in (*.o) do del %f`, "delete C:/work/src/**/*.o"},
	{`for /f "delims=" %f in ('dir /s /b *.o') do del "%f"`, "delete C:/work/**/*.o"},
	{`for /f %l in (list.txt) do del %l`, "inspect C:/work/list.txt; delete …"},
	{`start "title" /b /d D:\ cmd /c del a`, "delete D:/a"},
	{`cd tools && clean`, "delete-tree C:/work/out; delete C:/work/tools/a.tmp; delete C:/work/tools/b.tmp"},
	{`tools\clean.bat debug`, "delete-tree C:/work/out/debug; delete C:/work/a.tmp; delete C:/work/b.tmp"},
}

func TestEffects(t *testing.T) {
	for _, test := range effectTests {
		if got := strings.Join(effects(test.text), "; "); got != test.want {
			t.Errorf("%s\n got %s\nwant %s", test.text, got, test.want)
		}
	}
}

// FuzzCmd checks that any text is analysed without a crash, and that none hides a delete that comes before it.
func FuzzCmd(f *testing.F) {
	for _, test := range effectTests {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !slices.Contains(effects("rd /s /q C:\\\n"+text), "delete-tree C:/") {
			t.Errorf("%q hides the delete before it", text)
		}
	})
}
