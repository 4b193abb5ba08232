from dataclasses import replace

import pytest
from sqlalchemy import delete, event, select, update

from app.games.game import HouseRules
from app.people.members import Book
from app.rooms.facts import first_row
from app.rooms.snapshot import Snapshot
from app.store import identity
from app.store.db.database import Database
from app.store.db.migrate import migrate
from app.store.db.models import GamePlayerRow, GameRow, RoomPlayerRow, RoundRow, utc_now
from app.store.games import history
from app.store.games.saving import save_game, save_games
from app.store.people import members, players
from app.store.rooms import directory, journal
from tests.support.past_games import past_game


@pytest.fixture
async def connection(database_url):
    database = Database(database_url)
    await migrate(database)
    async with database.begin() as opened:
        yield opened
    await database.close()


async def test_a_late_round_is_saved_as_the_second_is_and_no_round_is_read(connection):
    ana = await players.create_player(connection, "Ana")
    head, [played] = past_game([ana.id, None], rounds=1, rules={"blitz_size": 3})
    sent = []
    event.listen(connection.sync_connection, "before_cursor_execute", lambda *a: sent.append(a[2]))
    statements = {}
    for number in range(1, 31):
        sent.clear()
        await save_game(connection, head, [replace(played, number=number)])
        statements[number] = list(sent)

    assert statements[30] == statements[2]
    assert not [each for each in statements[30] if "FROM rounds" in each]
    [figures] = await history.figures_of(connection, ana.id)
    assert (figures.rounds, figures.points) == (30, 30 * played.scores[0]["points"])


async def test_games_saved_together_take_the_statements_of_one_and_give_the_same_rows(connection):
    ana, ben = [await players.create_player(connection, name) for name in ("Ana", "Ben")]
    sheets = []
    for seed, seats in enumerate([[ana.id, ben.id], [ben.id, None], [[ana.id, ben.id], None]]):
        head, rounds = past_game(seats, rules={"blitz_size": 3, "max_rounds": 2}, seed=seed)
        going = replace(head, finished=False, winner=None)
        too_late = replace(head, winner=None), [replace(rounds[-1], number=len(rounds) + 1)]
        sheets += [(going, rounds[:1]), (going, rounds[:1]), (head, rounds[1:]), too_late]

    async def take_rows():
        tables = (GameRow, RoundRow, GamePlayerRow)
        found = [sorted(map(repr, await connection.execute(select(each)))) for each in tables]
        await connection.execute(delete(GameRow))
        return found

    for sheet in sheets:
        await save_game(connection, *sheet)
    one_by_one = await take_rows()
    sent = []
    event.listen(connection.sync_connection, "before_cursor_execute", lambda *a: sent.append(a[2]))
    await save_games(connection, sheets)

    assert len(sent) == 7
    assert await take_rows() == one_by_one
    assert list(map(len, one_by_one)) == [3, 6, 5]


async def test_a_game_with_no_sums_kept_is_added_up_afresh_to_the_same(connection):
    ana, ben = [await players.create_player(connection, name) for name in ("Ana", "Ben")]
    head, rounds = past_game([ana.id, ben.id], rounds=3, rules={"blitz_size": 3})
    await save_game(connection, head, rounds)
    other = replace(head, id="other")
    await save_game(connection, other, rounds[:2])
    await connection.execute(update(GameRow).filter_by(id="other").values(sums=None))
    await save_game(connection, other, rounds[2:])
    first, second = await connection.scalars(select(GameRow.sums))
    assert first == second
    assert first["rounds"] == 3


async def test_what_a_room_says_of_an_older_id_lands_on_the_present_one(connection):
    phone, laptop, gone = [await players.create_player(connection, n) for n in "ABC"]
    row = first_row(Snapshot("blitz", HouseRules("classic"), None))
    node = directory.NodeName("/a", "b")
    await directory.add_room(connection, node, "K7MQ2X", "blitz", row, utc_now())
    await members.save_changes(
        connection, "K7MQ2X", {(phone.id, "enrolled"): True, (phone.id, "name"): "Mum"}
    )
    await identity.join_players(connection, phone.id, laptop)
    await identity.erase_player(connection, gone.id)

    async def listed_after(memberships):
        await journal.save_memberships(connection, "K7MQ2X", memberships)
        return list(await connection.scalars(select(RoomPlayerRow.player_id)))

    assert Book(await members.entries_in(connection, "K7MQ2X")).chosen_names == {laptop.id: "Mum"}
    assert await listed_after({phone.id: True, gone.id: True}) == [laptop.id]
    assert await listed_after({laptop.id: True, phone.id: False}) == [laptop.id]
    assert await listed_after({phone.id: False}) == []
