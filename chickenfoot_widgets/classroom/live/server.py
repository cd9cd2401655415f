"""The class's web server: the site, the pupils' requests, and the teacher's pages."""

import asyncio
import hmac
import json
import mimetypes
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import segno
from tornado import web
from tornado.httpserver import HTTPServer

from ...lessons.handin import checked_id
from ...support.checks import Refusal, whole_number
from ...support.files import parse_json
from .limits import BYTES_A_REQUEST, LARGEST_REQUEST, Denied
from .overview import overview
from .projector import projector
from .results import results_apart
from .room import Room
from .store import digest_of

PAGES = Path(__file__).with_name("pages")
SETTINGS = "jupyter-lite.json"
Message = dict[str, Any]
_TOKEN = re.compile(r"Bearer ([0-9a-f]{32})")
_GATHER, _PATIENCE = 0.15, 4
"""Seconds that a page waits for more changes after one, and for any change at all."""
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
"""Windows takes these from its registry, where they may be wrong."""


def class_server(
    room: Room, site: Path, links: Sequence[str], end: Callable[[], None]
) -> HTTPServer:
    """A server that is yet to be given its sockets.

    links: the addresses to give to pupils.
    end: called once the class has been deleted.
    """
    routes: list[Any] = [
        (r"/class/([0-9a-z-]+)/(hello|roster|join|work)", _Pupil),
        (r"/class/(teacher|projector)/(\w+)", _Teacher),
        (r"/class/((?:teacher|projector)|[\w-]+\.(?:js|css))", _Page, {"path": str(PAGES)}),
        (r"/join/(\w{1,20})", _Invitation),
        (f"/{re.escape(SETTINGS)}", _Settings),
        (r"/(.*)", _Site, {"path": str(site), "default_filename": "index.html"}),
    ]
    ours: Message = {"room": room, "site": site, "links": list(links), "end": end}
    return HTTPServer(
        web.Application(routes, log_function=lambda _: None, **ours),
        max_body_size=LARGEST_REQUEST,
        max_buffer_size=2 * LARGEST_REQUEST,
        idle_connection_timeout=60,
        body_timeout=60,
    )


def projector_secret(room: Room) -> str:
    """A key that shows no names, for a page that the whole room can see."""
    return hmac.new(room.store.about["secret"].encode(), b"projector", "sha256").hexdigest()[:32]


class _Requests(web.RequestHandler):
    """JSON in and out. A secret comes in a header, so no other site can make a browser send it."""

    async def post(self, *parts: str) -> None:
        self.room: Room = self.settings["room"]
        found = _TOKEN.fullmatch(self.request.headers.get("Authorization", ""))
        self.token = found[1] if found else ""
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        try:
            self._check_open()
            reply = await self.answer(*parts)
        except (Refusal, OSError) as problem:
            self.set_status(problem.status if isinstance(problem, Denied) else 400)
            reply = {"problem": str(problem)}
        self.write(reply)

    async def answer(self, whose: str, action: str) -> Message | bytes:
        raise NotImplementedError

    def _check_open(self) -> None:
        if self.room.is_deleted:
            raise Denied(410, "This class has been deleted.")

    def message(self) -> Message:
        if not isinstance(message := parse_json(self.request.body, Refusal), dict):
            raise Refusal("The request must be a JSON object.")
        return message


class _Pupil(_Requests):
    async def answer(self, whose: str, action: str) -> Message | bytes:
        room = self.room
        if whose != room.store.about["id"]:
            raise Denied(410, "Another class is being served at this address now.")
        if action == "hello":
            return {"held": room.held}
        if action == "work":
            return self._work()
        room.rates.joining.check(address := self.request.remote_ip or "", "Wait a moment.")
        room.rates.joining.spend(address, len(self.request.body) / BYTES_A_REQUEST)
        message = self.message()
        room.door.check_code(_text(message, "code"), address)
        if action == "roster":
            return {"names": list(room.door.roster)}
        if not self.token:
            raise Refusal("Joining needs a token.")
        pupil, name = checked_id(message, "pupil"), _text(message, "name")
        reply = room.door.join(digest_of(self.token), pupil, name, message.get("ask") is True)
        room.changed()
        return reply

    def _work(self) -> Message | bytes:
        room, standing = self.room, self.room.door.standing(digest_of(self.token))
        if not (pupil := standing.get("pupil")):
            return standing | {"held": room.held}
        room.rates.work.check(pupil, "That is too much at once. It will be sent again.")
        room.rates.work.spend(pupil, 1 + len(self.request.body) / BYTES_A_REQUEST)
        reply = json.dumps(standing | room.exchange(pupil, self.message())).encode()
        room.rates.work.spend(pupil, len(reply) / BYTES_A_REQUEST)
        self.set_header("Content-Type", "application/json")
        return reply


class _Teacher(_Requests):
    async def answer(self, whose: str, action: str) -> Message | bytes:
        room, is_teacher = self.room, whose == "teacher"
        secret = room.store.about["secret"] if is_teacher else projector_secret(room)
        if not hmac.compare_digest(self.token, secret):
            raise Denied(401, "This page needs the link that `chickenfoot class` printed.")
        message = self.message()
        match action:
            case "watch":
                return await self._watch(message, is_teacher)
            case "invitation":
                return self._invitation(is_teacher)
            case "switch":
                lesson = whole_number("lesson", message.get("lesson"), 1)
                room.switch(lesson, _text(message, "key"), _text(message, "state"))
            case "approve" if is_teacher:
                room.door.approve(_text(message, "id"))
            case "refuse" if is_teacher:
                room.store.dismiss([_text(message, "id")])
            case "delete_pupil" if is_teacher:
                await room.delete_pupil(_text(message, "id"))
            case "delete_class" if is_teacher:
                left = await room.delete()
                asyncio.get_running_loop().call_later(1, self.settings["end"])
                return {"left": left}
            case "results" if is_teacher:
                return await self._results()
            case _:
                raise Denied(404, "There is no such request.")
        room.changed()
        return {}

    async def _watch(self, message: Message, is_teacher: bool) -> Message:
        """The page's content, as soon as it is not what the page has."""
        room = self.room
        if message.get("run") == room.run:
            await room.until_after(whole_number("version", message.get("version"), 0), _PATIENCE)
            await asyncio.sleep(_GATHER)
            self._check_open()
        lesson = whole_number("lesson", message.get("lesson", 0), 0)
        shown = (overview if is_teacher else projector)(room, lesson)
        return shown | {"run": room.run, "version": room.version}

    def _invitation(self, is_teacher: bool) -> Message:
        code = self.room.store.about["code"]
        links = [
            {"link": link, "qr": segno.make_qr(f"{link}/join/{code}").svg_data_uri(light="#fff")}
            for link in self.settings["links"]
        ]
        return {"links": links} | ({"projector": projector_secret(self.room)} if is_teacher else {})

    async def _results(self) -> bytes:
        await self.room.copies.write()
        if self.room.copies.trouble:
            raise Refusal(self.room.copies.trouble)
        packed = await asyncio.to_thread(results_apart, self.room.folder, self.room.course.folder)
        self.set_header("Content-Type", "application/zip")
        return packed


class _Invitation(web.RequestHandler):
    """The QR code's link. It passes the code to the page unchecked, so it gives nothing away."""

    def get(self, code: str) -> None:
        self.set_cookie("chickenfoot-code", code, samesite="Lax", max_age=3600)
        self.redirect("/")


class _Settings(web.RequestHandler):
    """The site's settings, with the one more by which the extension knows that there is a class."""

    def get(self) -> None:
        room: Room = self.settings["room"]
        settings = json.loads((self.settings["site"] / SETTINGS).read_bytes())
        ours = {"id": room.store.about["id"], "course": room.course.id}
        settings.setdefault("jupyter-config-data", {})["chickenfootClass"] = ours
        self.set_header("Cache-Control", "no-cache")
        self.write(settings)


class _Files(web.StaticFileHandler):
    is_packed = False

    def get_content_type(self) -> str:
        name = Path(self.absolute_path or "")
        name = name.with_suffix("") if self.is_packed else name
        return (
            _TYPES.get(name.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        )

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")
        self.set_header("X-Content-Type-Options", "nosniff")

    def log_exception(self, *problem: Any) -> None:
        if not isinstance(problem[1], web.HTTPError):
            super().log_exception(*problem)


class _Page(_Files):
    def parse_url_path(self, url_path: str) -> str:
        return url_path if "." in url_path else f"{url_path}.html"

    def set_extra_headers(self, path: str) -> None:
        super().set_extra_headers(path)
        policy = "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'"
        self.set_header("Content-Security-Policy", policy)
        self.set_header("Cross-Origin-Opener-Policy", "same-origin")


class _Site(_Files):
    def validate_absolute_path(self, root: str, absolute_path: str) -> str | None:
        # A service worker would go on showing a class that has ended, and pupils can have none.
        if "Service-Worker" in self.request.headers:
            raise web.HTTPError(404)
        found = super().validate_absolute_path(root, absolute_path)
        takes_gzip = "gzip" in self.request.headers.get("Accept-Encoding", "")
        self.is_packed = bool(found) and takes_gzip and Path(f"{found}.gz").is_file()
        return super().validate_absolute_path(root, f"{found}.gz") if self.is_packed else found

    def set_extra_headers(self, path: str) -> None:
        super().set_extra_headers(path)
        self.set_header("Vary", "Accept-Encoding")
        if self.is_packed:
            self.set_header("Content-Encoding", "gzip")


def _text(message: Message, key: str) -> str:
    if not isinstance(text := message.get(key), str):
        raise Refusal(f"{key} must be text.")
    return text.encode(errors="replace").decode()
