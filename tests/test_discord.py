"""The bot against a stand-in for Discord, with real encryption, Opus, a real Whisper and the bundled detector."""

import asyncio
import inspect
import json
import os
import random
import signal
import socket
import ssl
import subprocess
import sys
import threading
import time
from contextlib import asynccontextmanager
from functools import cache, wraps
from itertools import count

import aiohttp
import discord
import numpy as np
import pytest
import yarl
from discord_server import (
    ALICE,
    BOB,
    BOT,
    CAROL,
    CONNECT,
    GUILD,
    LOUNGE,
    MODERATOR,
    MUTE,
    OWNER,
    REPORTS,
    SEND,
    STUDY,
    TOKEN,
    Discord,
    until,
)
from hypothesis import given
from hypothesis import strategies as st

import vihate
from vihate import VihateError
from vihate.apps.discord import bot as bot_module
from vihate.apps.discord import command, muter
from vihate.apps.discord.bot import Bot
from vihate.apps.discord.ledger import open_ledger
from vihate.apps.discord.messages import LONGEST, quote
from vihate.apps.discord.muter import NotMuted
from vihate.apps.discord.muting import Policy
from vihate.apps.discord.packets import Order, Packet, open_packet
from vihate.apps.discord.running import run
from vihate.apps.discord.slash import add_commands
from vihate.apps.voice.audio import Sound
from vihate.apps.voice.hearing import Finding, Listener, verdicts
from vihate.apps.voice.synthetic import opus_frames, say
from vihate.apps.voice.whisper import Transcript
from vihate.hub import locate

INSULT, KIND = (
    "You are a worthless idiot and everybody knows it.",
    "Let me grab some water and then we can start again.",
)
MODEL, WHISPER = "en", "openai/whisper-tiny"

# The real command, in a process that can reach nothing but the stand-in.
LAUNCH = """
import sys, discord, yarl

def loopback_only(event, args):
    if event in ("socket.getaddrinfo", "socket.connect"):
        assert (args[0] if event == "socket.getaddrinfo" else args[1][0]) == "127.0.0.1", args

sys.addaudithook(loopback_only)
host = sys.argv.pop(1)
discord.http.Route.BASE = f"https://{host}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"wss://{host}/gateway")
from vihate.apps.cli import main
main()
"""


@pytest.fixture(scope="module")
def listener(hub):
    """Whatever must be downloaded is, before a stand-in starts whose event loop that would hold up."""
    made = Listener(vihate.load(MODEL), hub(WHISPER))
    frames(INSULT), frames(KIND)
    return made


@pytest.fixture(scope="module")
def whisper(listener):
    """The checkpoint's folder, for a process with no Hub. It has its weights once `listener` has loaded it by name."""
    return str(locate(WHISPER))


@cache
def frames(text):
    return opus_frames(say(text, "en_US-ljspeech-medium"))


@pytest.fixture(autouse=True)
def no_real_discord(monkeypatch):
    """Until a test starts its stand-in, Discord's address is a port of the test's own that refuses everything."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        point_at(f"127.0.0.1:{closed.getsockname()[1]}", monkeypatch)
        yield


def point_at(host, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"https://{host}/api/v10")
    monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"wss://{host}/gateway"))


class Stage(Discord):
    """The stand-in, and ways to start the bot against it."""

    def __init__(self, folder, listener):
        super().__init__(folder)
        self.state, self.listener = folder / "state/mutes.json", listener

    def pending(self):
        return [mute["member"] for mute in json.loads(self.state.read_bytes())["mutes"]]

    def new_bot(self, ledger, mute=None):
        connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=self.certificate))
        policy = mute and Policy.of(self.listener.detector.card, mute, 0.9)
        return add_commands(
            Bot(self.listener, ledger, "#Moderators", policy, connector=connector, guild_ready_timeout=0.05)
        )

    @asynccontextmanager
    async def bot(self, mute=None, crashes=False):
        with open_ledger(self.state) as ledger:
            async with self.new_bot(ledger, mute) as bot:
                running = asyncio.create_task(bot.start(TOKEN))
                await until(bot.is_ready)
                yield bot
                if crashes:
                    bot.muter.lift = lambda _: asyncio.sleep(0)
                await bot.shut_down()
                await running

    @asynccontextmanager
    async def process(self, *options):
        command = [sys.executable, "-c", LAUNCH, self.host, "discord", "--state", self.state, *options]
        env = os.environ | {"DISCORD_TOKEN": TOKEN, "SSL_CERT_FILE": str(self.certificate)}
        process = await asyncio.create_subprocess_exec(
            *command, env=env, cwd=self.state.parents[1], stderr=subprocess.PIPE
        )
        try:
            line = (await asyncio.wait_for(process.stderr.readline(), 120)).decode()
            assert "permissions=5245952" in line, line
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


def staged(test):
    """Runs an async test, with a fresh stand-in as its first argument."""
    fixtures = list(inspect.signature(test).parameters)[1:]

    @wraps(test)
    def wrapper(tmp_path, listener, monkeypatch, caplog, **given):
        async def main():
            async with asyncio.timeout(300), Stage(tmp_path, listener) as server:
                point_at(server.host, monkeypatch)
                given.update(monkeypatch=monkeypatch, caplog=caplog)
                await test(server, *map(given.get, fixtures))

        asyncio.run(main())

    names = dict.fromkeys(["tmp_path", "listener", "monkeypatch", "caplog", *fixtures])
    wrapper.__signature__ = inspect.Signature(
        [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in names]
    )
    return wrapper


def through_a_bad_network(datagrams, seed):
    """One in 20 is lost, some come twice or damaged, and all are shuffled among their neighbours."""
    chance = random.Random(seed)
    arriving = [one for at, one in enumerate(datagrams) if at % 20 != 11] + datagrams[5::25]
    arriving.sort(key=lambda one: datagrams.index(one) + chance.uniform(0, 4))
    for at in range(10, len(arriving), 30):
        arriving[at:at] = [arriving[at][:20] + chance.randbytes(40), b"\x81\xc9\0\7" + bytes(28), arriving[at][:7]]
    return arriving


@staged
async def test_the_right_member_is_muted_and_unmuted_also_after_a_crash(server, whisper):
    options = "--model", MODEL, "--speech-model", whisper, "--mute", "2"
    async with server.process(*options) as process:
        assert "Use /record" in await server.slash("join")
        assert "I mute for 2 s" in await server.slash("record")
        assert "I am listening" in server.messages[LOUNGE][0]

        streams = [await server.voice.datagrams(ALICE, frames(KIND)), await server.voice.datagrams(BOB, frames(INSULT))]
        await server.voice.play(*map(through_a_bad_network, streams, [1, 2], strict=True))
        report = await server.said(REPORTS, "🚩")
        assert f"<@{BOB}>" in report and "Muted for 2 s, and told why" in report and "idiot" in report
        assert "muted for 2 seconds" in server.messages[BOB][0] and "idiot" in server.messages[BOB][0]
        await until(lambda: len(server.edits) == 2 and not server.pending())

        await server.speak(ALICE, frames(INSULT))
        await until(lambda: ALICE in server.muted)
        process.kill()
        assert b"idiot" not in await process.stderr.read()
    assert server.muted == {ALICE} and server.pending() == [ALICE]

    async with server.process(*options[:-2]) as process:
        await until(lambda: not server.muted and not server.pending())
        await server.slash("record")
        process.send_signal(signal.SIGTERM)
        assert await process.wait() == 0 and not await process.stderr.read()

    assert server.edits == [(BOB, True), (BOB, False), (ALICE, True), (ALICE, False)]
    assert "stopped listening" in server.messages[LOUNGE][-1] and server.voice.keep_alives and not server.pinged
    written = {file.name for file in server.state.parents[1].rglob("*.*")}
    assert written - {"mutes.json.lock"} == {"stand-in.pem", "mutes.json"}


@staged
async def test_by_default_it_reports_and_hears_only_between_record_and_stop(server):
    async with server.bot() as bot:
        await server.slash("join")
        await server.speak(ALICE, frames(INSULT))
        assert not server.messages and not bot.call(GUILD).receiver.room._orders
        await server.slash("record")

        await server.move(CAROL, LOUNGE)
        await server.voice.admit(CAROL)
        assert "I am listening" in await server.said(LOUNGE, f"<@{CAROL}>")
        await server.speak(CAROL, frames(INSULT))
        await server.move(CAROL, None)
        await server.voice.send(13, user_id=str(CAROL))
        await server.said(REPORTS, f"🚩 <@{CAROL}>")

        await server.assign_voice_server()
        await server.speak(BOB, frames(INSULT))
        await server.said(REPORTS, f"🚩 <@{BOB}>")

        assert await server.slash("stop") == "I have stopped listening."
        await server.speak(ALICE, frames(INSULT))
        assert not bot.call(GUILD).receiver.room._orders
        assert await server.slash("leave") == "I have left." and BOT not in server.places
    assert len(server.messages[REPORTS]) == 2 and not server.edits and server.pinged == [CAROL]
    assert [text[0] for text in server.messages[LOUNGE]] == ["🔴", "<", "⚪"]


@staged
async def test_commands_are_for_moderators_and_say_what_is_missing(server):
    async with server.bot(mute=60):
        assert sorted(server.commands) == ["join", "leave", "record", "stop"]
        for name, one in server.commands.items():
            assert int(one["default_member_permissions"]) == MUTE and one["contexts"] == [0]
            assert "for moderators" in await server.slash(name, ALICE)
        assert await server.slash("stop") == "I was not listening."

        for channel, bits, name in [
            (LOUNGE, CONNECT, "Connect"),
            (LOUNGE, SEND, "Send Messages"),
            (LOUNGE, MUTE, "Mute Members"),
            (REPORTS, SEND, "Send Messages"),
        ]:
            await server.deny(channel, bits)
            answer = await server.slash("record")
            assert f"I need {name}" in answer and f"<#{channel}>" in answer
            await server.deny(channel, 0)

        server.names[REPORTS], server.limits[LOUNGE] = "general", 3
        await server.deny(REPORTS, 0)
        await server.deny(LOUNGE, 0)
        assert "--reports" in await server.slash("record")
        assert "is full" in await server.slash("join")
        await server.move(MODERATOR, None)
        assert "Go into a voice channel" in await server.slash("join")
        assert BOT not in server.places and not server.messages


@pytest.mark.parametrize("place", [STUDY, None])
@staged
async def test_it_stops_when_it_is_dragged_away_or_thrown_out(server, place):
    del server.overwrites[REPORTS][GUILD]
    async with server.bot() as bot:
        assert "make it private" in await server.slash("record")
        await server.move(BOT, place)
        await server.said(LOUNGE, "stopped listening")
        await server.said(REPORTS, "Use /record again")
        assert not bot.call(GUILD).listening
        assert "I am listening" in await server.slash("record") and server.places[BOT] == LOUNGE


@staged
async def test_it_hears_again_after_a_broken_voice_connection_and_says_so_after_an_outage(server, monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 0)
    async with server.bot() as bot:
        monkeypatch.setattr(bot, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
        await server.slash("record")
        await server.voice.ready.wait()
        server.voice.ready.clear()
        await server.voice.socket.close(code=4006)  # the session is no longer valid
        await server.voice.ready.wait()
        await server.speak(BOB, frames(INSULT))
        await server.said(REPORTS, f"🚩 <@{BOB}>")

        await server.send(9, False)  # nor is the main gateway's
        await server.said(REPORTS, "Use /record again")
        assert "I am listening" in await server.slash("record")


@staged
async def test_a_mute_is_lifted_when_its_member_comes_back_even_to_a_new_bot(server):
    async with server.bot() as bot:
        for member in (ALICE, BOB):
            await bot.muter.mute((GUILD, member), 0.2)
            await server.move(member, None)
        await until(lambda: time.time() > max(bot.muter.ledger.until.values()) + 0.3)
        assert server.muted == {ALICE, BOB}
        await server.move(ALICE, STUDY)
        await until(lambda: server.muted == {BOB})
        await bot.muter.mute((GUILD, MODERATOR), 600)
    assert server.muted == {BOB} and server.pending() == [BOB]

    async with server.bot():
        await server.move(BOB, LOUNGE)
        await until(lambda: not server.muted and not server.pending())


@staged
async def test_a_moderators_mute_is_never_lifted(server):
    server.muted.add(ALICE)
    async with server.bot(crashes=True) as bot:
        with pytest.raises(NotMuted, match="muted already"):
            await bot.muter.mute((GUILD, ALICE), 600)
        await bot.muter.mute((GUILD, BOB), 600)
        await bot.muter.mute((GUILD, MODERATOR), 600)
        await server.set_mute(BOB, False)
        await server.set_mute(BOB, True)
        await until(lambda: server.pending() == [MODERATOR])

    await server.set_mute(MODERATOR, False)
    async with server.bot():
        await until(lambda: not server.pending())
        await server.set_mute(MODERATOR, True)
    assert server.muted == {ALICE, BOB, MODERATOR} and all(mute for _, mute in server.edits)


@staged
async def test_discords_errors_never_leave_a_member_muted(server, monkeypatch):
    monkeypatch.setattr(muter, "RETRY", 0.1)
    async with server.bot() as bot:
        for mishap, message in {50013: "Mute Members", 40032: "left the call"}.items():
            server.mishaps = [mishap]
            with pytest.raises(NotMuted, match=message):
                await bot.muter.mute((GUILD, BOB), 600)
            assert not server.pending()

        server.mishaps = ["busy", "lost", 50013, 50013, "busy", "lost"]
        with pytest.raises(NotMuted, match="did not confirm"):
            await bot.muter.mute((GUILD, BOB), 600)
        assert server.muted == {BOB}
        await until(lambda: not server.muted and not server.pending())

        server.state.with_suffix(".json.partial").mkdir()
        with pytest.raises(NotMuted, match="can't write down"):
            await bot.muter.mute((GUILD, ALICE), 600)
    assert server.edits == [(BOB, True), (BOB, False)]
    assert len(server.messages[REPORTS]) == 1 and "I need the Mute Members" in server.messages[REPORTS][0]


@staged
async def test_a_failed_mute_neither_sticks_nor_costs_a_moderator_theirs(server):
    async with server.bot() as bot:
        server.mishaps = ["down"]
        with pytest.raises(NotMuted, match="did not confirm"):
            await bot.muter.mute((GUILD, ALICE), 600)
        await until(lambda: not server.pending())
        await server.set_mute(ALICE, True)

        server.mishaps = ["left"]
        with pytest.raises(NotMuted, match="left the call"):
            await bot.muter.mute((GUILD, BOB), 600)
        assert BOB in server.muted and server.pending() == [BOB]
        await server.move(BOB, LOUNGE)
        await until(lambda: not server.pending())
    assert server.muted == {ALICE}


def moderator_sets(server, member, *mutes):
    async def act():
        for mute in mutes:
            await server.set_mute(member, mute)
        await server.slash("stop", ALICE)  # its refusal shows that the bot has seen that

    return [act]


@pytest.mark.parametrize("mishap", ["busy", 50013])
@staged
async def test_a_moderator_who_mutes_before_the_bot_gets_to_keeps_the_mute(server, mishap):
    async with server.bot() as bot:
        server.mishaps, server.before_answers = [mishap], moderator_sets(server, BOB, True)
        with pytest.raises(NotMuted):
            await bot.muter.mute((GUILD, BOB), 600)
    assert server.muted == {BOB} and not server.edits and not server.pending()


@staged
async def test_a_late_try_undoes_nothing_that_a_moderator_did(server):
    async with server.bot() as bot:
        await bot.muter.mute((GUILD, BOB), 600)
        server.mishaps, server.before_answers = ["busy"], moderator_sets(server, BOB, False, True)
        await bot.muter.lift(time.time() + 600)

        server.mishaps, server.before_answers = ["late"], moderator_sets(server, ALICE, False)
        with pytest.raises(NotMuted, match="a moderator"):
            await bot.muter.mute((GUILD, ALICE), 600)
    assert server.muted == {BOB} and server.edits == [(BOB, True), (ALICE, True)] and not server.pending()


@staged
async def test_a_refused_report_is_posted_once_it_can_be(server, monkeypatch, caplog):
    monkeypatch.setattr(bot_module, "_SUM_UP", 1)
    server.blocked = "idiot"
    async with server.bot() as bot:
        server.closed_dms = {REPORTS}
        bot.report(GUILD, "first\n` idiot `")
        bot.report(GUILD, "second")
        await until(lambda: "Reports are waiting" in caplog.text)
        server.closed_dms = set()
        await server.said(REPORTS, "second")
    assert server.messages[REPORTS] == ["first", "second"]
    assert caplog.text.count("Reports are waiting") == 1 and "idiot" not in caplog.text


@staged
async def test_a_mute_that_was_lifted_out_of_sight_is_forgotten(server, monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 0)
    async with server.bot() as bot:
        monkeypatch.setattr(bot, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
        for member in (ALICE, BOB):
            await bot.muter.mute((GUILD, member), 600)
        await server.move(ALICE, None)
        server.muted.clear()
        await server.move(ALICE, LOUNGE)
        await server.set_mute(ALICE, True)
        await until(lambda: server.pending() == [BOB])

        await server.send(9, False)  # an outage, after which the bot is only told how things stand
        await until(lambda: not server.pending())
        await server.set_mute(BOB, True)
    assert server.muted == {ALICE, BOB}


def test_a_short_remark_mutes_only_from_the_block_list(tmp_path):
    def sure(detector, texts):
        policy = Policy.of(detector.card, 60, 0.9)
        judged = zip(texts, verdicts(detector, texts), strict=True)
        return [text for text, verdict in judged if policy.sure(Finding(0, 1, text, 0.9, *verdict))]

    remarks = ["You.", "Behind you!", "You too.", "You are muted.", "Shoot him!", "You, you, you, you.", INSULT]
    assert sure(vihate.load(MODEL), remarks) == [INSULT]
    (rules := tmp_path / "rules.txt").write_text("[block]\nshoot him\n[allow]\ntoo\n")
    assert sure(vihate.load(MODEL, rules=rules), remarks) == ["Shoot him!", INSULT]


@staged
async def test_nobody_is_heard_who_was_not_told(server):
    async def while_the_notice_is_posted(member, place):
        await server.move(member, place)
        await server.slash("stop", ALICE)  # its refusal shows that the bot has seen the move

    async with server.bot() as bot:
        server.meanwhile = [lambda: while_the_notice_is_posted(BOT, STUDY)]
        assert "I was moved" in await server.slash("record") and not bot.call(GUILD).listening

        server.meanwhile = [lambda: while_the_notice_is_posted(CAROL, LOUNGE)]
        assert "I am listening" in await server.slash("record") and server.pinged == [CAROL]

        await server.deny(LOUNGE, SEND)
        await server.move(OWNER, LOUNGE)
        await server.said(REPORTS, f"could not tell <@{OWNER}>")
        for member in (OWNER, CAROL):
            bot.call(GUILD).heard(member, Sound(0, np.zeros(512, np.float32)))
        assert [spoken.user for spoken in await bot.backlog.take(2)] == [CAROL]


@staged
async def test_a_source_is_not_its_old_members_after_a_reconnection(server):
    server.voice.dave = 0  # DAVE's keys would tell the two apart
    async with server.bot():
        await server.slash("record")
        await server.voice.ready.wait()
        await server.voice.send(5, user_id=str(ALICE), ssrc=BOB % 2**32, speaking=1)
        await server.assign_voice_server()
        server.voice.streams[BOB] = count()  # the message that says whose it is now is late
        await server.speak(BOB, frames(INSULT))
        await server.speak(MODERATOR, frames(INSULT))
        await server.said(REPORTS, f"🚩 <@{MODERATOR}>")
    assert "".join(server.messages[REPORTS]).count("🚩") == 1


@staged
async def test_a_transcript_stays_text_and_an_unsure_one_mutes_nobody(server, monkeypatch):
    hostile = f"you stupid fucking idiot ` @everyone <@{ALICE}>\n# [a](https://example.com) " + "idiot " * 500
    heard = iter([Transcript(hostile, 0.2), Transcript(hostile, 0.9)])
    monkeypatch.setattr(server.listener.transcriber, "transcribe", lambda batch: [next(heard) for _ in batch])
    server.closed_dms, server.voice.dave = {BOB}, 0
    async with server.bot(mute=60):
        await server.slash("record")
        await server.speak(BOB, frames(KIND))
        await server.said(REPORTS, "Not muted: I am not sure enough")
        assert not server.edits
        await server.speak(BOB, frames(KIND))
        report = await server.said(REPORTS, "told why in the channel")
    before, quoted, after = report.split("`")
    assert "@everyone" in quoted and "\n" not in quoted and not after and "idiot" not in before
    assert server.pinged == [BOB] and "idiot" not in "".join(server.messages[LOUNGE])


@staged
async def test_falling_behind_and_one_speakers_errors_are_said_and_spare_the_others(server, monkeypatch):
    go, transcribe, stuck = threading.Event(), server.listener.transcriber.transcribe, []

    def slow_and_brittle(batch):
        stuck.append(batch)
        go.wait(60)
        if any(len(samples) < 2.5 * 16000 for samples in batch):
            raise RuntimeError("The speech model broke")
        return transcribe(batch)

    monkeypatch.setattr(server.listener.transcriber, "transcribe", slow_and_brittle)
    monkeypatch.setattr(server.listener.transcriber, "workers", 1)
    async with server.bot() as bot:
        bot.backlog.limit = 2
        await server.slash("record")
        remark = frames("Thanks for the help.") + [b"\xf8\xff\xfe"] * 35
        await server.speak(ALICE, remark)
        await until(lambda: stuck)
        await server.voice.play(
            await server.voice.datagrams(ALICE, remark * 3),
            await server.voice.datagrams(BOB, frames(INSULT)),
            await server.voice.datagrams(MODERATOR, frames(INSULT), end_to_end=False),
        )
        await server.slash("stop")
        go.set()
        await server.said(REPORTS, f"🚩 <@{BOB}>")
    reports = "\n".join(server.messages[REPORTS])
    skipped = [int(line.split()[8]) for line in reports.splitlines() if f"of <@{ALICE}>'s utterances" in line]
    assert sum(skipped) == 2 and reports.count(f"skipped an utterance of <@{ALICE}>") == 2
    assert reports.count(f"can't decode <@{MODERATOR}>") == 1 and reports.count("🚩") == 1


@staged
async def test_a_flood_of_reports_keeps_to_the_rate_limit(server):
    async with server.bot() as bot:
        for number in range(24):
            bot.report(GUILD, f"{number} " + "x" * 600)
    lines = "\n".join(server.messages[REPORTS]).splitlines()
    assert len(server.messages[REPORTS]) == 8 and [int(line.split()[0]) for line in lines] == list(range(24))


@staged
async def test_a_wrong_token_or_no_connection_says_what_to_do(server):
    with open_ledger(server.state) as ledger:
        with pytest.raises(VihateError, match="Set DISCORD_TOKEN to a new token"):
            await run(server.new_bot(ledger), "wrong")
        with pytest.raises(VihateError, match="Check the connection"):
            await run(Bot(server.listener, ledger, "moderators", None), TOKEN)  # it doesn't trust the certificate


def test_what_is_missing_is_named_before_anything_starts(monkeypatch, tmp_path):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    with pytest.raises(VihateError, match="Set DISCORD_TOKEN"):
        command.discord()

    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    with pytest.raises(VihateError, match="would mute on a guess"):
        command.discord(mute=60, precision=1, state=tmp_path / "mutes.json")

    monkeypatch.setattr(discord.opus, "_lib", None)
    monkeypatch.setattr("ctypes.util.find_library", lambda _: None)
    with pytest.raises(VihateError, match="apt install libopus0"):
        command.discord()

    monkeypatch.setitem(sys.modules, "davey", None)
    for name in ("bot", "calls", "receiver"):
        monkeypatch.delitem(sys.modules, f"vihate.apps.discord.{name}")
    with pytest.raises(VihateError, match=r'needs davey.*pip install "\.\[discord\]"'):
        command.discord()


@given(st.sampled_from([b"", b"\x80\x78", b"\xbf\x78", b"\x90\xf8"]), st.binary(max_size=120))
def test_no_bytes_pass_for_a_packet(start, rest):
    assert open_packet(start + rest, bytes(32)) is None


@given(st.integers(0, 2**16), st.lists(st.integers(0, 60)))
def test_packets_come_out_in_order_and_once(first, arrivals):
    order = Order()
    for number in arrivals:
        order.add(Packet(1, (first + number) % 2**16, number, b""), 0)
    assert [packet.timestamp for packet in order.ready(1)] == sorted(set(arrivals))


@given(st.text(st.sampled_from("`\\\n\r\u2028\u202e*@<>a😂")), st.integers(1, 500))
def test_a_quote_is_one_code_span_that_fits(text, times):
    quoted = quote(text * times)
    assert quoted.count("`") == 2 and quoted.isprintable() and len(quoted) < LONGEST / 2
