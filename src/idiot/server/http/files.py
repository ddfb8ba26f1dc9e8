"""The files of the built page, or of the site."""

import mimetypes
from pathlib import Path

from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

# On Windows `mimetypes` reads the registry, which often calls scripts plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".mp4": "video/mp4",
    ".bin": "application/octet-stream",
}


class PageFiles(StaticFiles):
    def __init__(self, folder: Path, bot_delay: float = 1) -> None:
        super().__init__(directory=folder)
        self._site_config = {"server": True, "bot_delay": bot_delay}
        for suffix, kind in _MEDIA_TYPES.items():
            mimetypes.add_type(kind, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response("index.html" if path == "." else path, scope)
        if path == "config.json":
            # Only a site has this file, from which its page learns whether there is a server.
            response = JSONResponse(self._site_config)
        if path.endswith(".bin"):
            # The site's runtime is compressed already, and this keeps gzip off it.
            response.headers["content-encoding"] = "identity"
        hashed = Path(path).parts[:1] == ("assets",)
        kept = "public, max-age=31536000, immutable"
        response.headers["cache-control"] = kept if hashed else "no-cache"
        return response
