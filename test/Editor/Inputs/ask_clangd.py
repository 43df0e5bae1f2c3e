"""Usage: ask_clangd.py FILE CLANGD FLAG...

Opens FILE in clangd, and prints its answer at each /*complete NAME*/ and /*hover NAME*/.
The markers are removed first, so the cursor stands where a user's would.
"""

import json
import pathlib
import re
import subprocess
import sys

file, clangd, *flags = sys.argv[1:]
uri = pathlib.Path(file).resolve().as_uri()
text = pathlib.Path(file).read_text(encoding="utf-8")
questions = []
while marker := re.search(r"/\*(complete|hover) (\S+)\*/", text):
    before = text[: marker.start()].split("\n")
    questions.append((*marker.groups(), {"line": len(before) - 1, "character": len(before[-1])}))
    text = text[: marker.start()] + text[marker.end():]

# Documentation comes from the index, which --sync finishes before any answer.
server = subprocess.Popen(
    [clangd, "--log=error", "--background-index=false", "--clang-tidy=false", "--limit-results=0"]
    + ["--enable-config=false", "--pch-storage=memory", "--sync"],
    stdin=subprocess.PIPE,
    stdout=subprocess.PIPE,
)


def send(**message):
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    server.stdin.flush()


def receive(is_wanted):
    while header := server.stdout.readline():
        server.stdout.readline()
        message = json.loads(server.stdout.read(int(header.split(b":")[1])))
        if is_wanted(message):
            return message
    sys.exit("clangd ended early")


def request(method, params):
    send(id=1, method=method, params=params)
    answer = receive(lambda message: "id" in message and "method" not in message)
    if "error" in answer:
        sys.exit(f"{method}: {answer['error']}")
    return answer["result"]


command = {"workingDirectory": ".", "compilationCommand": ["clang++", *flags, file]}
options = {"compilationDatabaseChanges": {str(pathlib.Path(file).resolve()): command}}
request("initialize", {"capabilities": {}, "initializationOptions": options})
document = {"uri": uri, "languageId": "cpp", "version": 1, "text": text}
send(method="textDocument/didOpen", params={"textDocument": document})
receive(lambda message: message.get("method") == "textDocument/publishDiagnostics")

for kind, name, position in questions:
    where = {"textDocument": {"uri": uri}, "position": position}
    if kind == "complete":
        items = request("textDocument/completion", where)["items"]
        print(f"{name}:", *sorted({item["filterText"] for item in items}))
    else:
        hover = request("textDocument/hover", where)
        print(f"{name}:", *(hover["contents"]["value"].split() if hover else []))

request("shutdown", None)
send(method="exit")
sys.exit(server.wait())
