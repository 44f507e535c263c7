"""Runs each script of a JSON list under an audit hook, and prints a list of what each did."""
import json, os, resource, sys

# Loaded once, so that a script's import of them is quick and raises no events.
import ast, collections, datetime, glob, itertools, pathlib, re, time

HARMLESS = {
    "builtins.id", "compile", "glob.glob", "glob.glob/2", "os.listdir", "os.scandir", "pathlib.Path.glob",
    "object.__getattr__", "object.__setattr__", "sys._getframe", "sys._getframemodulename", "import", "marshal.loads",
}


def is_importing():
    frame = sys._getframe()
    while frame and "importlib" not in frame.f_code.co_filename:
        frame = frame.f_back
    return frame is not None


def run(script, report):
    code = compile(script, "<string>", "exec")
    busy = False

    def hook(event, args):
        nonlocal busy
        if busy or event in HARMLESS or event == "exec" and args[0] is code:
            return
        busy = True
        if event in ("open", "exec") and is_importing():
            pass
        elif event != "open":
            report(event)
        elif args[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC):
            report(f"write {args[0]}")
        elif args[0] in (0, "/dev/stdin"):
            report("input")
        elif args[0] not in ("<string>", "<unknown>"):
            report(f"read {args[0]}")
        busy = False

    sys.argv = ["-c", "operand1", "operand2"]
    sys.addaudithook(hook)
    exec(code, {"__name__": "__main__"})
    report("finished")


def watch(script):
    reader, writer = os.pipe()
    with open("a.json") as given:
        child = os.fork()
        if child == 0:
            try:
                resource.setrlimit(resource.RLIMIT_CPU, (2, 3))
                resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
                os.dup2(given.fileno(), 0)
                sys.stdin = open(0, closefd=False)
                sys.stdout = sys.stderr = open(os.devnull, "w")
                run(script, lambda event: os.write(writer, (json.dumps(event) + "\n").encode()))
            finally:
                os._exit(0)
        os.close(writer)
        with open(reader) as lines:
            events = [json.loads(line) for line in lines]
        if os.WIFSIGNALED(os.waitpid(child, 0)[1]):
            events.append("hang")
        if os.lseek(given.fileno(), 0, os.SEEK_CUR) > 0:
            events.append("input")
    return events


print(json.dumps([watch(script) for script in json.load(sys.stdin)]))
