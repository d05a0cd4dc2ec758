"""A stand-in for Discord on loopback: one server's REST API and gateway.

From Discord's developer documentation it takes permissions with their overwrites, rate limits and their headers, the
error codes, and the rules for answering an interaction. What a well-behaved bot never does is noted in `faults`.
"""

import asyncio
import ipaddress
import json
import math
import re
import ssl
import time
import zlib
from collections import defaultdict
from compression.zstd import ZstdCompressor
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count

from aiohttp import web
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from discord_voice import VoiceServer

TOKEN = "stand.in.token"
GUILD, BOT, OWNER, MODERATOR, ALICE, BOB, CAROL, BOT_ROLE, MODERATORS, REPORTS, LOUNGE, STUDY = range(
    10**18, 10**18 + 12
)
VIEW, SEND, CONNECT, MUTE = 1 << 10, 1 << 11, 1 << 20, 1 << 22
LIMIT, WINDOW = 5, 1.0  # requests a bucket, and its seconds
ERRORS = {
    0: (401, "401: Unauthorized"),
    40032: (400, "Target user is not connected to voice."),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50035: (400, "Invalid Form Body"),
    200000: (400, "Message was blocked by automatic moderation"),
}


class Refusal(Exception):
    pass


def certificate(file):
    """Voice gateways are always TLS. Writes a key, and a certificate for 127.0.0.1 that it signs itself."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=stand-in")
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    file.write_bytes(private + signed.public_bytes(pem))
    return file


def user(number):
    return {
        "id": str(number),
        "username": f"u{number % 100}",
        "discriminator": "0",
        "avatar": None,
        "bot": number == BOT,
    }


def reply(body, status=200, headers=()):
    headers = {"Content-Type": "application/json", "Via": "1.1 google", **dict(headers)}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not (result := condition()):
            await asyncio.sleep(0.02)
    return result


class Discord:
    def __init__(self, folder):
        self.certificate, self.ids = certificate(folder / "stand-in.pem"), count(2 * 10**18)
        self.roles = {GUILD: VIEW | SEND | CONNECT, BOT_ROLE: 5245952, MODERATORS: MUTE}
        self.names = {REPORTS: "moderators", LOUNGE: "lounge", STUDY: "study"}
        self.overwrites = {
            REPORTS: {GUILD: (0, VIEW), BOT_ROLE: (VIEW, 0), MODERATORS: (VIEW, 0)},
            LOUNGE: {},
            STUDY: {},
        }
        self.limits = {LOUNGE: 0, STUDY: 0}
        self.places = dict.fromkeys([MODERATOR, ALICE, BOB], LOUNGE)
        self.muted, self.closed_dms = set(), set()
        self.messages, self.pinged, self.edits, self.faults = defaultdict(list), [], [], []
        self.commands, self.interactions, self.buckets = {}, {}, {}
        self.mishaps = []  # of the next member edits: "busy", "down", "lost", "late", "left" or an error code
        self.before_answers = []  # what is awaited before the next member edits are answered
        self.blocked = None  # words that no message may hold
        self.meanwhile = []  # what is awaited while the next messages are on their way
        self.socket = None
        self.voice = VoiceServer(
            lambda channel: [one for one, at in self.places.items() if at == channel and one != BOT]
        )

    async def __aenter__(self):
        app = web.Application(middlewares=[self.guard])
        app.add_routes([web.get("/", self.voice.gateway), web.get("/gateway", self.gateway)])
        app.add_routes(
            web.route(method, f"/api/v10/{path}", handler)
            for method, path, handler in [
                ("GET", "users/@me", self.me),
                ("GET", "oauth2/applications/@me", self.application),
                ("PUT", f"applications/{BOT}/commands", self.put_commands),
                ("POST", "interactions/{id}/{token}/callback", self.acknowledge),
                ("POST", f"webhooks/{BOT}/{{token}}", self.follow_up),
                ("POST", "users/@me/channels", self.open_dm),
                ("POST", "channels/{channel}/messages", self.post),
                ("PATCH", f"guilds/{GUILD}/members/{{member}}", self.edit_member),
            ]
        )
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self.runner.setup()
        await web.TCPSite(self.runner, "127.0.0.1", 0, ssl_context=context).start()
        await asyncio.get_running_loop().create_datagram_endpoint(lambda: self.voice, ("127.0.0.1", 0))
        self.host = f"127.0.0.1:{self.runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.voice.udp.close()
        await self.runner.cleanup()
        assert not self.faults

    # What the bot may do

    def roles_of(self, member):
        return {BOT: [BOT_ROLE], MODERATOR: [MODERATORS]}.get(member, [])

    def permissions(self, member, channel):
        bits = self.roles[GUILD]
        for role in self.roles_of(member):
            bits |= self.roles[role]
        for role in [GUILD, *self.roles_of(member)]:
            allow, deny = self.overwrites[channel].get(role, (0, 0))
            bits = bits & ~deny | allow
        return bits

    def require(self, channel, bits):
        if (has := self.permissions(BOT, channel)) & (bits | VIEW) != bits | VIEW:
            raise Refusal(50013 if has & VIEW else 50001)

    def rate_limit(self, request):
        route, now = request.match_info.route.resource.canonical, time.time()
        key = route, request.match_info.get("channel")
        reset, used = self.buckets.get(key, (0, 0))
        reset, used = self.buckets[key] = (reset, used + 1) if now < reset else (now + WINDOW, 1)
        values = {"Limit": LIMIT, "Remaining": max(LIMIT - used, 0), "Reset": reset, "Reset-After": reset - now}
        headers = {f"X-RateLimit-{name}": str(value) for name, value in values.items()}
        return used > LIMIT, reset - now, headers | {"X-RateLimit-Bucket": f"{zlib.crc32(route.encode()):x}"}

    def too_many(self, wait, scope, headers=()):
        headers = {**dict(headers), "Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}
        return reply({"message": "You are being rate limited.", "retry_after": wait, "global": False}, 429, headers)

    @web.middleware
    async def guard(self, request, handler):
        headers = {}
        try:
            if request.path.startswith("/api/") and "token" not in request.match_info:
                if request.headers["Authorization"] != f"Bot {TOKEN}":
                    raise Refusal(0)
                over, wait, headers = self.rate_limit(request)
                if over:
                    self.faults.append(f"ignored the rate limit of {request.path}")
                    return self.too_many(wait, "user", headers)
            result = await handler(request)
            return result if isinstance(result, web.StreamResponse) else reply(result, 200, headers)
        except Refusal as refusal:
            status, message = ERRORS[code := refusal.args[0]]
            return reply({"message": message, "code": code}, status, headers)
        except ConnectionError:
            raise
        except Exception as error:
            self.faults.append(f"{request.path}: {error!r}")
            raise

    # REST

    async def me(self, _):
        return user(BOT)

    async def application(self, _):
        fields = {"name": "vihate", "description": "", "icon": None, "verify_key": "", "flags": 0}
        return {"id": str(BOT), "owner": user(OWNER), "bot_public": False, "bot_require_code_grant": False, **fields}

    async def put_commands(self, request):
        commands = [one | {"id": str(next(self.ids)), "application_id": str(BOT)} for one in await request.json()]
        assert all(
            re.fullmatch(r"[-_a-z]{1,32}", one["name"]) and 0 < len(one["description"]) <= 100 for one in commands
        )
        self.commands = {one["name"]: one for one in commands}
        return commands

    async def acknowledge(self, request):
        interaction, body = self.interactions[request.match_info["token"]], await request.json()
        assert "flags" not in interaction, "acknowledged twice"
        assert body["type"] == 5
        interaction["flags"] = body["data"]["flags"]
        return {"interaction": {"id": request.match_info["id"], "type": 2}}

    def message(self, channel, content):
        if not 0 < len(content) <= 2000:
            self.faults.append(f"sent {len(content)} characters")
            raise Refusal(50035)
        empty = {key: [] for key in ("mentions", "mention_roles", "attachments", "embeds")}
        ids = {"id": str(next(self.ids)), "channel_id": str(channel)}
        return {**ids, **empty, "type": 0, "content": content, "author": user(BOT), "edited_timestamp": None}

    async def follow_up(self, request):
        interaction, body = self.interactions[request.match_info["token"]], await request.json()
        assert interaction["flags"] == 64, "everyone can read the answer"
        interaction["answer"] = body["content"]
        return self.message(REPORTS, body["content"])

    async def open_dm(self, request):
        member = int((await request.json())["recipient_id"])
        return {"id": str(member), "type": 1, "recipients": [user(member)]}

    async def post(self, request):
        channel, body = int(request.match_info["channel"]), await request.json()
        if self.meanwhile:
            await self.meanwhile.pop(0)()
        if channel in self.closed_dms:
            raise Refusal(50007)
        if self.blocked and self.blocked in body["content"]:
            raise Refusal(200000)
        if channel in self.overwrites:
            self.require(channel, SEND if channel == REPORTS else SEND | CONNECT)
        message, allowed = self.message(channel, body["content"]), body.get("allowed_mentions")
        kinds = ["everyone", "users", "roles"] if allowed is None else allowed.get("parse", [])
        for role, name in re.findall(r"@(&?)(everyone|here|\d+)", body["content"]):
            kind = "roles" if role else "users" if name.isdigit() else "everyone"
            if kind in kinds or name in map(str, allowed.get(kind, [])):
                self.pinged.append(int(name) if name.isdigit() else name)
        self.messages[channel].append(body["content"])
        return message

    async def edit_member(self, request):
        try:
            return await self.edit(request)
        finally:
            if self.before_answers:
                await self.before_answers.pop(0)()

    async def edit(self, request):
        member, body = int(request.match_info["member"]), await request.json()
        assert list(body) == ["mute"] and request.headers["X-Audit-Log-Reason"]
        mishap = self.mishaps.pop(0) if self.mishaps else None
        if mishap == "busy":
            self.buckets.pop((request.match_info.route.resource.canonical, None))  # not the bot's fault, so not counted
            return self.too_many(0.2, "shared")
        if mishap == "down":
            return reply({"message": "Unavailable", "code": 0}, 503)
        if mishap in ERRORS or member not in self.places:
            raise Refusal(mishap or 40032)
        self.require(self.places[member], MUTE)
        self.edits.append((member, body["mute"]))
        await self.set_mute(member, body["mute"])
        if mishap == "left":
            await self.move(member, None)
        if mishap in ("left", "late"):  # discord.py tries a 502 again
            return reply({"message": "Bad Gateway", "code": 0}, 502)
        return reply({"message": "Unavailable", "code": 0}, 503) if mishap == "lost" else self.member(member)

    # The gateway

    def member(self, number):
        roles, joined = list(map(str, self.roles_of(number))), "2024-01-01T00:00:00+00:00"
        return {"user": user(number), "roles": roles, "joined_at": joined, "flags": 0, "mute": number in self.muted}

    def voice_state(self, member):
        place = self.places.get(member)
        ids = {"user_id": str(member), "channel_id": place and str(place), "session_id": "s", "guild_id": str(GUILD)}
        return {**ids, "mute": member in self.muted, "deaf": False, "suppress": False, "member": self.member(member)}

    def channel(self, number):
        overwrites = [
            {"id": str(role), "type": 0, "allow": str(allow), "deny": str(deny)}
            for role, (allow, deny) in self.overwrites[number].items()
        ]
        kind = {"type": 0} if number == REPORTS else {"type": 2, "bitrate": 64000, "user_limit": self.limits[number]}
        ids = {"id": str(number), "guild_id": str(GUILD), "name": self.names[number]}
        return {**ids, **kind, "position": 0, "permission_overwrites": overwrites}

    def guild(self):
        return {
            "id": str(GUILD),
            "name": "A server",
            "owner_id": str(OWNER),
            "unavailable": False,
            "roles": [{"id": str(role), "name": "r", "permissions": str(bits)} for role, bits in self.roles.items()],
            "channels": list(map(self.channel, self.names)),
            "members": list(map(self.member, {BOT, *self.places})),  # all that comes without the members intent
            "voice_states": list(map(self.voice_state, self.places)),
        }

    async def send(self, op, data, event=None):
        if self.socket is not None and not self.socket.closed:
            text = json.dumps({"op": op, "d": data, "t": event, "s": next(self.sequence) if event else None})
            with suppress(ConnectionError):
                await self.socket.send_bytes(self.zstd.compress(text.encode(), ZstdCompressor.FLUSH_BLOCK))

    async def gateway(self, request):
        assert request.query["compress"] == "zstd-stream"
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.socket, self.zstd, self.sequence = socket, ZstdCompressor(), count(1)
        await self.send(10, {"heartbeat_interval": 41250})
        try:
            async for message in socket:
                await self.on_message(**json.loads(message.data))
        finally:
            self.places.pop(BOT, None)
        return socket

    async def on_message(self, op, d):
        if op == 1:
            await self.send(11, None)
        elif op == 2:
            assert d["token"] == TOKEN and d["intents"] == 1 << 0 | 1 << 7, "only GUILDS and GUILD_VOICE_STATES"
            ready = {"user": user(BOT), "guilds": [{"id": str(GUILD), "unavailable": True}], "session_id": "s"}
            await self.send(0, ready | {"resume_gateway_url": f"wss://{self.host}/gateway"}, "READY")
            await self.send(0, self.guild(), "GUILD_CREATE")
        else:
            assert op == 4 and not d["self_deaf"], "a deafened bot gets no sound"
            channel = d["channel_id"] and int(d["channel_id"])
            assert not channel or self.permissions(BOT, channel) & (VIEW | CONNECT) == VIEW | CONNECT
            await self.move(BOT, channel)
            if channel:
                await self.assign_voice_server()

    # What Discord and people do

    async def assign_voice_server(self):
        update = {"token": self.voice.expect(self.places[BOT]), "guild_id": str(GUILD), "endpoint": self.host}
        await self.send(0, update, "VOICE_SERVER_UPDATE")

    async def move(self, member, channel):
        self.places.pop(member, None)
        self.places |= {member: channel} if channel else {}
        await self.send(0, self.voice_state(member), "VOICE_STATE_UPDATE")

    async def set_mute(self, member, mute):
        (self.muted.add if mute else self.muted.discard)(member)
        await self.send(0, self.voice_state(member), "VOICE_STATE_UPDATE")

    async def deny(self, channel, bits):
        self.overwrites[channel][BOT_ROLE] = VIEW & ~bits, bits
        await self.send(0, self.channel(channel), "CHANNEL_UPDATE")

    async def slash(self, name, member=MODERATOR):
        """The bot's answer to a command."""
        token, command = f"t{next(self.ids)}", {"id": self.commands[name]["id"], "name": name, "type": 1}
        interaction = self.interactions[token] = {}
        ids = {"id": token[1:], "application_id": str(BOT), "guild_id": str(GUILD), "token": token}
        fields = {"type": 2, "version": 1, "attachment_size_limit": 0, "channel": self.channel(REPORTS)}
        await self.send(0, {**ids, **fields, "data": command, "member": self.member(member)}, "INTERACTION_CREATE")
        return await until(lambda: interaction.get("answer"))

    async def speak(self, member, frames, **options):
        await self.voice.play(await self.voice.datagrams(member, frames, **options))

    async def said(self, channel, words):
        """The first message in `channel` that has `words`, once there is one."""
        return await until(lambda: next((text for text in self.messages[channel] if words in text), None))
