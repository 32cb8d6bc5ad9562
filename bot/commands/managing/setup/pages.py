"""What `admin setup` shows. Each button's command holds all the answers so far."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from bot.api.phrase import Phrase
from bot.api.replies import Field, Fields, Item, Items, Menu, Offer, Option, Part, Reply, Sheet
from bot.commands.call import Call
from bot.commands.managing.setup.plan import Plan
from bot.commands.managing.setup.questions import Answer, Question
from bot.render import sheets, words

COMMAND = "admin setup"
_MOST_BUTTONS = 3
_MOST_IN_MENU = 25


def question(call: Call, questions: Sequence[Question], given: Sequence[str]) -> Reply:
    """Ask the question that follows those which the words in `given` answer."""
    asked = questions[len(given)]
    # "No table" and the like are never marked, because a marked button looks like advice.
    marked = None if asked.present.startswith("no-") else asked.present
    options = [
        Option(_offer(each.label, *given, each.word), chosen=each.word == marked)
        for each in asked.answers
    ]
    menus: tuple[Menu, ...] = ()
    if len(options) > _MOST_BUTTONS:
        # Of the many languages, only the casino's, the community's and the admin's get a button.
        library = call.resources.languages.library
        likely = {asked.present, *map(library.nearest, (call.where.locale, call.who.locale))}
        others = [o for o, a in zip(options, asked.answers, strict=True) if a.word not in likely]
        options = [each for each in options if each not in others]
        menus = (Menu(words.setup.OTHER_LANGUAGES(), tuple(others[:_MOST_IN_MENU])),)
    described = [_described(asked, each) for each in asked.answers if each.about]
    sheet = Sheet(
        words.setup.ASK[asked.name](),
        (Items(tuple(described)),) if described else (),
        words.setup.STEP(number=len(given) + 1, total=len(questions)),
        notes=(asked.hint,) if asked.hint else (),
        menus=menus,
        buttons=(*options, *_back(given)),
    )
    reply = _with_buttons_as_text(sheet)
    return reply if given else replace(reply, text=_to_paste(questions))


def _described(asked: Question, answer: Answer) -> Item:
    template = words.setup.PRESENT_CHOICE if answer.word == asked.present else words.setup.CHOICE
    return Item(template(label=answer.label, about=answer.about))


def _to_paste(questions: Sequence[Question]) -> Phrase:
    """All the questions at once, with ordinary commands, for a platform without buttons."""
    lines: list[Phrase | None] = [words.setup.TO_PASTE()]
    for number, asked in enumerate(questions, 1):
        lines.append(words.setup.NUMBERED(number=number, question=words.setup.ASK[asked.name]()))
        for answer in asked.answers:
            is_present = answer.word == asked.present
            label = words.setup.PRESENT_LABEL(label=answer.label) if is_present else answer.label
            commands = [] if is_present else answer.commands()
            pasted = [words.general.COMMAND(command=each) for each in commands]
            said = [answer.about, words.setup.IN_TURN(commands=pasted) if pasted else None]
            body = words.general.WORDS(words=said)
            lines.append(words.setup.PASTE(label=label, body=body) if any(said) else label)
        lines.append(asked.hint)
    return words.general.LINES(lines=lines)


def review(
    call: Call, questions: Sequence[Question], answers: Mapping[str, Answer], plan: Plan, go: str
) -> Reply:
    """Show what will be done. The word `go` has it done."""
    parts = []
    for asked in questions:
        answer = answers[asked.name]
        details = [words.setup.AS_NOW() if answer.word == asked.present else None, answer.about]
        details += plan.side_effects(asked.name)
        detail = words.general.WORDS(words=details) if any(details) else None
        parts.append(Fields((Field(words.setup.SUBJECTS[asked.name](), answer.label, detail),)))
    notes, label = plan.warnings(), words.setup.DO_IT()
    if plan.ends_season:
        season = call.casino.season.number
        notes.append(words.setup.WARNING(text=words.setup.ENDS_SEASON(season=season)))
        label = words.setup.END_AND_DO_IT(season=season)
    given = [answers[asked.name].word for asked in questions]
    buttons = (Option(_offer(label, *given, go), chosen=True), *_back(given))
    title, subtitle = words.setup.REVIEW(), words.setup.NOTHING_DONE_YET()
    sheet = Sheet(title, tuple(parts), subtitle, tuple(notes), buttons=buttons)
    return _with_buttons_as_text(sheet)


def done(call: Call, plan: Plan, notes: Iterable[Phrase | None]) -> Reply:
    """Say what members do now."""
    settings = plan.settings
    is_weekly = settings.tournament_times != "none"
    alone = words.setup.PLAY_ALONE() if settings.solo else words.setup.FIND_A_TABLE()
    steps = [
        words.setup.SIT_DOWN() if plan.has_table else alone,
        words.setup.CLAIM_DAILY() if plan.money == "wallet" else None,
        words.setup.SOLVE_PUZZLE() if settings.puzzle else None,
        words.setup.SEE_STANDINGS(),
        words.setup.ENTER() if is_weekly else None,
    ]
    parts: tuple[Part, ...] = (
        Items(tuple(map(Item, filter(None, steps))), words.setup.MEMBERS_NOW()),
    )
    title = words.setup.NOTHING_TO_DO() if plan.is_empty else words.setup.DONE()
    closing = (*filter(None, notes), words.setup.MORE_SETTINGS())
    changes = (words.setup.CHANGE_TIME, words.setup.CHANGE_ZONE) if is_weekly else ()
    sheet = Sheet(title, parts, notes=closing, buttons=tuple(map(Option, changes)))
    rules_wait = call.casino.held_ranking and not call.casino.ending
    return sheets.reply(sheet, words.setup.NEW_SEASON) if rules_wait else sheets.reply(sheet)


def _offer(label: Phrase, *given: str) -> Offer:
    return Offer(label, " ".join([COMMAND, *given]))


def _back(given: Sequence[str]) -> list[Option]:
    return [Option(_offer(words.setup.BACK(), *given[:-1]))] if given else []


def _with_buttons_as_text(sheet: Sheet) -> Reply:
    options = [*(option for menu in sheet.menus for option in menu.options), *sheet.buttons]
    lines = [
        words.setup.PASTE(label=o.offer.label, body=words.general.COMMAND(command=o.offer.command))
        for o in options
    ]
    return Reply(words.general.LINES(lines=[sheets.text(sheet), *lines]), sheet=sheet)
