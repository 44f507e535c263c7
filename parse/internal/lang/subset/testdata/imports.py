"""Prints Python's built-in names, and each module that it looks for while it imports and uses the given ones."""
import builtins, sys

imported = []
sys.addaudithook(lambda event, args: event == "import" and imported.append(args[0]))

import json

for module in json.load(sys.stdin):
    try:
        __import__(module)
    except ImportError:
        pass  # It is newer than this Python.

# These import only when they are used.
import collections, datetime, encodings, pkgutil, statistics, traceback

datetime.datetime.strptime("1", "%d")
collections.Counter("a").most_common(1)
statistics.stdev([1, 2])
for codec in pkgutil.iter_modules(encodings.__path__):
    try:
        "a".encode(codec.name)
    except Exception:
        traceback.format_exc()

print(json.dumps({"Builtins": dir(builtins), "Imported": imported}))
