"""What is kept of a place, on both databases."""

from scenekeeper.store import campaigns, visits
from scenekeeper.store.visits import Access, KnownPlace


async def after(database, steps):
    def work(connection):
        campaign = campaigns.create(connection, 1, "uune", "Test")
        for step, *given in steps:
            step(connection, campaign, *given)
        return visits.places(connection, campaign)

    return await database.write(work)


async def test_a_place_is_as_its_visitor_last_found_it(database):
    steps = [(visits.note, 7, 1, access) for access in (None, Access(True), Access(False, 3), None)]
    assert await after(database, steps) == {7: KnownPlace(Access(False, 3), {1})}


async def test_a_place_stays_private_when_the_visitor_who_found_it_so_is_forgotten(database):
    steps = [(visits.note, 7, 1, Access(True)), (visits.note, 7, 2, Access(False))]
    steps += [(visits.disown, 1), (visits.disown, 2)]
    assert await after(database, steps) == {7: KnownPlace(Access(False), {0})}


async def test_a_survey_fills_in_only_what_was_unknown(database):
    steps = [(visits.note, 7, 1, None), (visits.note, 8, 1, Access(False))]
    steps += [(visits.survey, channel, Access(True)) for channel in (7, 8)]
    assert await after(database, steps) == {7: KnownPlace(Access(True), {1}), 8: KnownPlace(Access(False), {1})}
