"""Answering a request with a file for the browser to save."""

from urllib.parse import quote

from fastapi.responses import Response


def download(content: bytes, name: str, media_type: str) -> Response:
    """A response that the browser saves as a file. The name is percent-encoded, so it cannot break the
    header.
    """
    encoded = quote(name, safe="")
    filename = f'filename="{name}"' if encoded == name else f"filename*=UTF-8''{encoded}"
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f"attachment; {filename}"}
    )
