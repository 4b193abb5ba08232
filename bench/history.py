"""How fast history and scoresheets answer as the database grows.

    python -m bench.history [--games 100000 1000000] [--requests 200]

Each size gets a throwaway PostgreSQL cluster with default memory settings, and a real server.
1,000 of the games are one player's, spread evenly through every table, and all in one room.
"""

import argparse
import asyncio
import json
import random
import statistics
import time
from dataclasses import asdict

import asyncpg
import httpx
import psutil

from tests.support.past_games import past_game
from tests.support.postgres import Cluster
from tests.support.server import Server

MINE = 1000
SEATS = 4
ROUNDS = 5
FRIENDS = 12  # the people in my games
WARM_UP = 20
AFTER_A_CHANGE = "Standings, first after a change"
COLUMNS = ("median", "p95", "server CPU", "database CPU")

# Keys and indexes are dropped for the filling and made again, as pg_restore would do it.
CONSTRAINTS = """
select format('alter table %s drop constraint %I', conrelid::regclass, conname),
       format('alter table %s add constraint %I %s', conrelid::regclass, conname,
              pg_get_constraintdef(oid)), contype = 'f' as foreign_key
from pg_constraint
where conrelid::regclass::text in ('games', 'game_players', 'rounds')
   or confrelid = 'games'::regclass
union all
select 'drop index ' || indexname, indexdef, false
from pg_indexes where indexname like 'ix_game%'
order by foreign_key
"""
PLAYERS = """
insert into players (id, name, search_name, created_at)
select 'p' || n, 'Player ' || n, 'player ' || n, now() from generate_series(0, $1::int) n
"""
SEATING = f"""
create temporary table seating as
select n, left(md5(n::text), 24) as id, now() - ($1::int - n) * interval '1 minute' as at, mine,
       array(select case when mine and seat = 0 then $2::text
                         when mine then 'p' || (n / ($1 / {MINE}) + seat) % {FRIENDS}
                         else 'p' || (n::bigint * 7919 + seat) % ($1 / 10) end
             from generate_series(0, {SEATS - 1}) seat) as players
from generate_series(1, $1) n, lateral (select n % ($1 / {MINE}) = 0 as mine) m
"""
GAMES = f"""
insert into games (id, room_code, game, preset, rules, seats, finished, winner, started_at, rounds,
                   totals, season)
select id, case when mine then $4 else upper(left(md5((n / 5)::text), 6)) end,
       'blitz', 'classic', $1::json,
       format($2, variadic players)::json, true, n % {SEATS}, at, {ROUNDS}, $3::json, 1
from seating
"""
GAME_PLAYERS = f"""
insert into game_players (game_id, player_id, seat, started_at, game, with_bots, finished, won,
                          rounds, points, rivals, blitzes, fastest_ms, fastest_round, races_won,
                          races_lost, best_points, best_round, closest_ms, closest_round,
                          member_id)
select id, player, place - 1, at, 'blitz', n % 7 = 0, true, n % {SEATS} = place - 1, {ROUNDS},
       n * place % 79,
       (select json_object_agg(rival, sign(n % 3 - 1)::int) from unnest(players) rival
        where rival <> player),
       1, 30000 + n % 9973, 1, 3, 3, n * place % 37, 2, n % 997, 3, player
from seating, unnest(players) with ordinality as seats(player, place)
"""
MEMBERS = """
insert into members (code, id, removed, since)
select distinct $1, unnest(players), false, now() from seating where mine
"""
# Only my games have records. PostgreSQL keeps those outside the table.
PLAYED = """
insert into rounds (game_id, number, ended, by, scores, feats, handicaps, record, finished_at,
                    played_by)
select id, number, ended, by, scores, feats, '[]', case when mine then record end, at,
       case when mine then (select json_agg(json_build_object('players', array[id], 'bot', null))
                            from unnest(players) as seat(id)) end
from seating, json_to_recordset($1::json)
     as played(number int, ended text, by int, scores json, feats json, record json)
"""


async def fill(url: str, games: int, me: str, room: str) -> list[str]:
    """Returns the ids of my games."""
    head, rounds = past_game(["%s"] * SEATS, rules={"target": 500}, rounds=ROUNDS)
    seats = json.dumps([asdict(seat) for seat in head.seats])
    totals = json.dumps([score["total"] for score in rounds[-1].scores])
    database = await asyncpg.connect(url)
    await database.execute("set maintenance_work_mem = '256MB'")
    constraints = await database.fetch(CONSTRAINTS)
    for drop, _, _ in reversed(constraints):
        await database.execute(drop)
    await database.execute(PLAYERS, games // 10)
    await database.execute(SEATING, games, me)
    await database.execute(GAMES, json.dumps(head.rules), seats, totals, room)
    await database.execute(GAME_PLAYERS)
    await database.execute(MEMBERS, room)
    await database.execute(PLAYED, json.dumps([asdict(each) for each in rounds], default=str))
    for _, create, _ in constraints:
        await database.execute(create)
    await database.execute("vacuum analyze")
    await database.execute("checkpoint")
    mine = [row["id"] for row in await database.fetch("select id from seating where mine")]
    await database.close()
    return mine


def pages(http: httpx.Client, mine: list[str], room: str) -> dict[str, list[str]]:
    cursors: list[str] = []
    while cursor := http.get("/api/games", params={"cursor": cursors[-1:]}).json()["next"]:
        cursors.append(cursor)
    return {
        "History, with figures": ["/history"],
        "History, an older page": [f"/history?cursor={cursor}" for cursor in cursors],
        "History, a search": [f"/history?q=player+{friend}" for friend in range(FRIENDS)],
        "History, a search with no match": ["/history?q=nobody"],
        "History's progress": ["/api/players/me/progress"],
        "A round's review": [f"/api/games/{game}/rounds/1/review" for game in mine],
        "A room's standings": [f"/r/{room}/standings"],
        "The same as JSON": [f"/api/rooms/{room}/standings"],
        AFTER_A_CHANGE: [f"/r/{room}/standings"],
        "Scoresheet": [f"/games/{game}" for game in mine],
    }


def cpu_seconds(process: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children()))


def time_page(
    http: httpx.Client,
    paths: list[str],
    requests: int,
    processes: list[psutil.Process],
    renaming: bool,
) -> list[float]:
    """In ms: the median, the 95th percentile, and each process's CPU time a request."""
    choose = random.Random(1).choice
    for _ in range(WARM_UP):
        http.get(choose(paths))
    times, before = [], [cpu_seconds(process) for process in processes]
    for number in range(requests):
        if renaming:  # a new name has the league worked out afresh
            http.patch("/api/players/me", json={"name": f"Me {number}"}).raise_for_status()
        began = time.perf_counter()
        http.get(choose(paths)).raise_for_status()
        times.append(time.perf_counter() - began)
    used = [
        (cpu_seconds(each) - was) / requests for each, was in zip(processes, before, strict=True)
    ]
    seconds = [statistics.median(times), statistics.quantiles(times, n=20)[-1], *used]
    return [1000 * each for each in seconds]


async def postmaster(url: str) -> psutil.Process:
    database = await asyncpg.connect(url)
    process = psutil.Process(database.get_server_pid()).parent()
    await database.close()
    assert process is not None
    return process


def measure(games: int, requests: int) -> None:
    with (
        Cluster() as cluster,
        Server(cluster.url(), BLITZ_LOG_LEVEL="warning") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as http,
    ):
        me = http.post("/api/players", json={"name": "Me"}).json()["id"]
        room = http.post("/api/rooms").json()["code"]
        server.stop()
        mine = asyncio.run(fill(cluster.url(), games, me, room))
        server.start()
        processes = [psutil.Process(server.process.pid), asyncio.run(postmaster(cluster.url()))]
        print(f"\n{games:,} games, {len(mine):,} of them mine; load {psutil.getloadavg()[0]:.1f}")
        print(f"{'ms':<32}" + "".join(f"{column:>14}" for column in COLUMNS))
        for name, paths in pages(http, mine, room).items():
            figures = time_page(http, paths, requests, processes, name == AFTER_A_CHANGE)
            print(f"{name:<32}" + "".join(f"{figure:>14.1f}" for figure in figures), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--requests", type=int, default=200)
    arguments = parser.parse_args()
    for games in arguments.games:
        measure(games, arguments.requests)


if __name__ == "__main__":
    main()
