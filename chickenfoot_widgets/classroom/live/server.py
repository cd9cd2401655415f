"""The class's web server: the pupils' requests, the teacher's, and then the files."""

import asyncio
import hmac
import json
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import segno
from tornado import web
from tornado.httpserver import HTTPServer

from ...lessons.handin import checked_id
from ...support.checks import Refusal, whole_number
from ...support.files import parse_json
from .files import file_routes
from .limits import BYTES_A_REQUEST, LARGEST_REQUEST, Denied
from .overview import overview
from .projector import projector
from .results import results_apart
from .room import Room
from .store import digest_of

Message = dict[str, Any]
_TOKEN = re.compile(r"Bearer ([0-9a-f]{32})")
_GATHER, _PATIENCE = 0.15, 4
"""Seconds that a page waits for more changes after one, and for any change at all."""


def class_server(
    room: Room,
    site: Path,
    gzipped: Mapping[Path, Path],
    links: Sequence[str],
    end: Callable[[], None],
) -> HTTPServer:
    """A server that is yet to be given its sockets.

    links: the addresses to give to pupils.
    end: called once the class has been deleted.
    """
    routes: list[Any] = [
        (r"/class/([0-9a-z-]+)/(hello|roster|join|work)", _Pupil),
        (r"/class/(teacher|projector)/(\w+)", _Teacher),
        *file_routes(site, gzipped, {"id": room.store.about["id"], "course": room.course.id}),
    ]
    ours: Message = {"room": room, "links": list(links), "end": end}
    return HTTPServer(
        web.Application(routes, log_function=lambda _: None, **ours),
        max_body_size=LARGEST_REQUEST,
        max_buffer_size=2 * LARGEST_REQUEST,
        idle_connection_timeout=15,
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
            self.room.check_open()
            reply = await self.answer(*parts)
        except (Refusal, OSError) as problem:
            self.set_status(problem.status if isinstance(problem, Denied) else 400)
            reply = {"problem": str(problem)}
        self.write(reply)

    async def answer(self, whose: str, action: str) -> Message | bytes:
        raise NotImplementedError

    def message(self) -> Message:
        if not isinstance(message := parse_json(self.request.body, Refusal), dict):
            raise Refusal("The request must be a JSON object.")
        return message


class _Pupil(_Requests):
    async def answer(self, whose: str, action: str) -> Message | bytes:
        room = self.room
        if whose != room.store.about["id"]:
            raise Denied(410, "Another class is being served now. To join it, reload the page.")
        if action == "hello":
            return {"held": room.held}
        if action == "work":
            return await self._work()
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

    async def _work(self) -> Message | bytes:
        room, standing = self.room, self.room.door.standing(digest_of(self.token))
        if not (pupil := standing.get("pupil")):
            return standing | {"held": room.held}
        room.rates.work.check(pupil, "That is too much at once.")
        room.rates.work.spend(pupil, 1 + len(self.request.body) / BYTES_A_REQUEST)
        reply = json.dumps(standing | await room.exchange(pupil, self.message())).encode()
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
            self.room.check_open()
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


def _text(message: Message, key: str) -> str:
    if not isinstance(text := message.get(key), str):
        raise Refusal(f"{key} must be text.")
    return text.encode(errors="replace").decode()
