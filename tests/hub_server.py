"A stand-in for the Hugging Face Hub on loopback, and a process that can reach nothing else."

import json
import os
import re
import sys
from base64 import b64decode
from dataclasses import dataclass, field
from hashlib import sha1, sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

WRITER, READER = "hf_writes_for_team", "hf_only_reads"
LARGE = (".safetensors", ".onnx", ".parquet", ".model", ".bin", ".xlsx")  # these go through LFS


def confine(port, home):
    "Point this process's Hub client at `port`, with no login or proxy of the user's, and refuse every other address."
    kept = {name: value for name, value in os.environ.items() if name == "PATH" or name.endswith("_THREADS")}
    os.environ.clear()
    os.environ.update(kept, HOME=home, HF_HOME=home, HF_ENDPOINT=f"http://127.0.0.1:{port}")
    os.environ.update(HF_HUB_DISABLE_XET="1", HF_HUB_DISABLE_TELEMETRY="1")  # Xet's sockets are not Python's
    os.chdir(home)

    def guard(event, arguments):
        if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo"):
            address = arguments if event == "socket.getaddrinfo" else arguments[1]
            if tuple(address[:2]) != ("127.0.0.1", port):
                raise PermissionError(f"{address} is not the stand-in Hub")

    sys.addaudithook(guard)
    assert "huggingface_hub" not in sys.modules  # it reads the variables when it is imported


@dataclass
class Repository:
    private: bool = True
    files: dict = field(default_factory=lambda: {".gitattributes": b""})

    @property
    def sha(self):
        return sha1(repr([(name, sha1(data).digest()) for name, data in self.files.items()]).encode()).hexdigest()


class Refusal(Exception):
    "A status, and the Hub's code for the error."


class Hub(ThreadingHTTPServer):
    "Has the one owner `team`. A data set's name begins with `datasets/`."

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.repositories, self.blobs, self.requests, self.full = {}, {}, [], False


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def handle_any(self):
        path = unquote(urlsplit(self.path).path)
        self.server.requests.append((self.command, path))
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.token, self.extra = self.headers.get("authorization", "").removeprefix("Bearer "), {}
        try:
            status, answer = 200, self.route(path)
        except Refusal as refusal:
            status, code = refusal.args
            answer, self.extra = {"error": code, "url": self.extra.get("url")}, {"X-Error-Code": code}
        content = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(status)
        for name, value in (self.extra | {"Content-Length": len(content), "Content-Type": "application/json"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else content)

    do_GET = do_HEAD = do_POST = do_PUT = handle_any

    def route(self, path):
        name, api = r"((?:datasets/)?[^/]+/[^/]+)", r"/api/(?:models/)?"
        routes = {
            "/api/repos/create": self.create,
            "/api/validate-yaml": dict,
            r"/blobs/(\w+)": self.keep,
            rf"{api}{name}(?:/revision/\w+)?": self.describe,
            rf"{api}{name}/tree/\w+(/.+)?": self.tree,
            rf"{api}{name}/preupload/main": self.preupload,
            rf"{api}{name}/commit/main": self.commit,
            rf"/{name}\.git/info/lfs/objects/batch": self.batch,
            rf"/{name}/resolve/\w+/(.+)": self.download,
        }
        for pattern, answer in routes.items():
            if found := re.fullmatch(pattern, path):
                return answer(*found.groups())
        raise Refusal(404, "EntryNotFound")

    def check_writer(self, name):
        if self.token not in (WRITER, READER):
            raise Refusal(401, "Unauthorized")
        if self.token != WRITER or not name.removeprefix("datasets/").startswith("team/"):
            raise Refusal(403, "Forbidden")

    def find(self, name):
        found = self.server.repositories.get(name)
        if not found or (found.private and self.token not in (WRITER, READER)):
            raise Refusal(404 if self.token in (WRITER, READER) else 401, "RepoNotFound")
        if self.command == "POST":
            self.check_writer(name)
        return found

    def create(self):
        asked = json.loads(self.body)
        name = "datasets/" * (asked.get("type") == "dataset") + f"{asked['organization']}/{asked['name']}"
        self.check_writer(name)
        answer = {"url": f"{self.server.address}/{name}"}
        if name in self.server.repositories:
            self.extra = answer
            raise Refusal(409, "RepoExists")
        self.server.repositories[name] = Repository(bool(asked.get("private") or asked.get("visibility") == "private"))
        return answer

    def describe(self, name):
        found = self.find(name)
        siblings = [{"rfilename": file} for file in found.files]
        return {"id": name.removeprefix("datasets/"), "sha": found.sha, "private": found.private, "siblings": siblings}

    def tree(self, name, folder):
        files = self.find(name).files.items()
        inside = [(file, data) for file, data in files if f"/{file}".startswith(f"{folder or ''}/")]
        return [
            {"type": "file", "path": file, "size": len(data), "oid": sha1(data).hexdigest()} for file, data in inside
        ]

    def preupload(self, name):
        self.find(name)
        paths = [file["path"] for file in json.loads(self.body)["files"]]
        modes = {path: "lfs" if path.endswith(LARGE) else "regular" for path in paths}
        return {"files": [{"path": path, "uploadMode": mode, "shouldIgnore": False} for path, mode in modes.items()]}

    def batch(self, name):
        self.find(name)
        objects = json.loads(self.body)["objects"]
        for one in objects:
            one["actions"] = {"upload": {"href": f"{self.server.address}/blobs/{one['oid']}"}}
        return {"transfer": "basic", "objects": objects}

    def keep(self, oid):
        if self.server.full:
            raise Refusal(413, "StorageFull")
        self.server.blobs[sha256(self.body).hexdigest()] = self.body
        return {}

    def commit(self, name):
        found = self.find(name)
        for line in map(json.loads, self.body.splitlines()):
            key, value = line["key"], line["value"]
            if key == "header" and value["parentCommit"] != found.sha:
                raise Refusal(412, "NewerCommit")
            if key == "deletedFile":
                del found.files[value["path"]]
            elif key != "header":
                content = b64decode(value["content"]) if key == "file" else self.server.blobs[value["oid"]]
                found.files[value["path"]] = content
        return {"commitUrl": f"{self.server.address}/{name}/commit/{found.sha}", "commitOid": found.sha}

    def download(self, name, file):
        found = self.find(name)
        if file not in found.files:
            raise Refusal(404, "EntryNotFound")
        self.extra = {"X-Repo-Commit": found.sha, "ETag": f'"{sha256(found.files[file]).hexdigest()}"'}
        return found.files[file]
