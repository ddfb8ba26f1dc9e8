"""The built page, compressed once and then served from memory."""

import asyncio
import gzip
import hashlib
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

BUILT = Path(__file__).parent / "page"

# Not from `mimetypes`: on Windows that reads the registry, which often calls scripts plain text.
_COMPRESSIBLE = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".ftl": "text/plain",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
}
_TYPES = _COMPRESSIBLE | {
    ".png": "image/png",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
}


class _File(NamedTuple):
    body: bytes
    gzipped: bytes | None
    etag: str


class Page:
    def __init__(self, folder: Path = BUILT) -> None:
        # Only what is listed here can be served, so no request ever becomes a path.
        self._paths = {
            path.relative_to(folder).as_posix(): path
            for path in folder.rglob("*")
            if path.is_file()
        }
        self._files: dict[str, _File] = {}

    async def serve(self, request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in self._paths:
            unbuilt = "The page is not built: run `npm run build` in web/."
            return PlainTextResponse(unbuilt if name == "index.html" else "Not found", 404)
        if name not in self._files:
            self._files[name] = await asyncio.to_thread(_read, self._paths[name])
        file = self._files[name]
        hashed = name.startswith("assets/")
        headers = {
            "etag": file.etag,
            "vary": "accept-encoding",
            "cache-control": "public, max-age=31536000, immutable" if hashed else "no-cache",
        }
        if file.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        kind = _TYPES.get(self._paths[name].suffix, "application/octet-stream")
        if file.gzipped and "gzip" in request.headers.get("accept-encoding", ""):
            return Response(file.gzipped, 200, headers | {"content-encoding": "gzip"}, kind)
        return Response(file.body, 200, headers, kind)


def _read(path: Path) -> _File:
    body = path.read_bytes()
    gzipped = gzip.compress(body, mtime=0) if path.suffix in _COMPRESSIBLE else None
    return _File(body, gzipped, f'W/"{hashlib.sha256(body).hexdigest()[:20]}"')
