"""The season as one page to keep. It always shows the public's view, because it is meant to be passed around."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from warassist.campaign.stories import Photo, Stories, Story
from warassist.render import round_maps
from warassist.render.charts import scores_chart
from warassist.render.pages import draw, stylesheet
from warassist.render.photos import photo_address
from warassist.reports.exports.season_record import SeasonRecord
from warassist.reports.yearbook import honours, season

FILE_PHOTO_BYTES = 12_000_000
"""For all the photos together, so that the file can be emailed."""
SCREEN_PHOTOS, SCREEN_PHOTO_BYTES = 24, 2_000_000
"""Every open page draws the yearbook when a campaign ends, and scaling photos is the slow part."""


def page(record: SeasonRecord) -> str:
    """Return the yearbook as a file that stands alone."""
    return draw("yearbook.page", record.view.title, stylesheet(), content(record, FILE_PHOTO_BYTES, None))


def content(
    record: SeasonRecord, photo_bytes: int = SCREEN_PHOTO_BYTES, most_photos: int | None = SCREEN_PHOTOS
) -> Markup:
    """Return the yearbook as a part of a page. It has `most_photos` or all, which share `photo_bytes`."""
    record = record.public()
    view, battles, told = record.view, record.stories.battles(), record.stories.by_battle()
    rounds, records = season.rounds(record, battles), season.player_records(view, record.winners, battles)
    earned = (
        honours.top_hero(record, battles),
        honours.bloodiest_place(record, battles),
        honours.turning_point(view, records[0].standing, rounds),
        honours.luckiest_dice(record),
    )
    chapters = [(battle, told[battle.id]) for each in rounds for battle in each.battles if battle.id in told]
    scores = {each.number: each.view.standings for each in rounds if each.view}
    shown = [each for each in rounds if each.number or each.battles]
    has_map = view.scene.has_map
    return draw(
        "yearbook.content",
        view,
        record.rulebook,
        noun=record.round_noun,
        played=sum(battle.was_played for battle in battles),
        podium=season.podium(records),
        honours=[each for each in earned if each],
        records=records,
        chart=scores_chart(scores, view.scene) if len(scores) > 1 else "",
        rounds=[(each, _map_of(each) if has_map else None) for each in shown],
        chapters=chapters,
        photos=_photos(
            record.stories, [story for _, stories in chapters for story in stories], photo_bytes, most_photos
        ),
        backdrop=round_maps.backdrop(view.board) if has_map else "",
        final_map=round_maps.full_map(view.board, view.scene) if has_map else None,
    )


def _map_of(round: season.Round) -> str | None:
    places = [battle.place for battle in round.battles]
    return round_maps.round_map(round.view.board, round.view.scene, places) if round.view else None


def _photos(
    source: Stories, stories: Sequence[Story], all_bytes: int, most: int | None
) -> Mapping[Story, list[tuple[Photo, str]]]:
    """Return each story's photos with their addresses. If not all fit, every first comes before any second."""
    every = ((number, story, photo) for story in stories for number, photo in enumerate(story.photos))
    chosen = sorted(every, key=lambda each: each[0])[:most]
    shown: dict[Story, list[tuple[Photo, str]]] = {story: [] for story in stories}
    for _, story, photo in chosen:
        if jpeg := source.jpeg(photo):
            shown[story].append((photo, photo_address(jpeg, max(photo.width, photo.height), all_bytes // len(chosen))))
    return shown
