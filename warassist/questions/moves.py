"""Why can't Red raid F7? The referee is asked, so the answer is the refusal that the move itself would get."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import View
from warassist.engine.commands import Command
from warassist.engine.fields import IS_PLACE
from warassist.engine.log import Line
from warassist.engine.referee import SeatCommand
from warassist.engine.seats import GM, may_see, seat_name
from warassist.engine.words import listed, sentence
from warassist.errors import Refused
from warassist.questions.answers import Answer
from warassist.questions.attempts import STAND_IN, attempts, offered
from warassist.questions.question import Question
from warassist.questions.verbs import awaited, in_words

_MOST_REASONS = 4


@dataclass(frozen=True)
class MoveQuestion:
    """One seat's question about a move. With no `places`, it is about the move anywhere."""

    campaign: OpenCampaign
    view: View
    actor: str
    verb: str
    places: Sequence[str]

    def explain(self, question: Question) -> Answer:
        kind = self.campaign.referee.commands[self.verb]
        move = self if kind.fields_marked(IS_PLACE) else replace(self, places=())
        return move.judge(attempts(kind, self.actor, move.places, question, self._best_view()))

    def judge(self, commands: Iterable[Command[Any]]) -> Answer:
        """Return whether the move is allowed, and if not why. It is allowed if any of the `commands` is."""
        refused = []
        for command in commands:
            is_secret = self._is_secret(command)
            if not (refusal := self._public_refusal(command) if is_secret else self._refusal(command)):
                return self._undisclosed(command) if is_secret else self._allowed()
            if STAND_IN not in str(refusal):
                refused.append((command, refusal))
        if not refused:
            return self._from_the_prompts()
        who = sentence(seat_name(self.actor))
        override = [Line("The GM can override this.")] * all(refusal.overridable for _, refusal in refused)
        return Answer(f"{who} cannot {self._move()} now.", (*self._reasons(refused), *override, *self._waiting()))

    def _from_the_prompts(self) -> Answer:
        """Answer from what is on offer, for a command that needs more than a question holds, such as a list."""
        view, who = self._best_view(), seat_name(self.actor)
        if any(not action.barred for action in offered(self.verb, self.actor, view)):
            return self._allowed()
        if view.seat == self.actor != GM:
            return Answer(f"{who} has not been asked to {self._move()}.", self._waiting())
        return Answer(f"Whether {who} can {self._move()} depends on more than the question says.", self._waiting())

    def _best_view(self) -> View:
        """Return the actor's own view if nothing is secret, and otherwise the asker's."""
        return self.view if self._has_secrets() else self.campaign.view(self.actor)

    def _refusal(self, command: Command[Any]) -> Refused | None:
        try:
            self.campaign.referee.check(
                self.campaign.state, SeatCommand(self.actor, command.as_given_by(self.view.seat))
            )
        except Refused as refusal:
            return refusal
        return None

    def _public_refusal(self, command: Command[Any]) -> Refused | None:
        state = self.campaign.state
        if state.verdict:
            return Refused("The campaign is over.", state.verdict.clause)
        refusal = command.public_refusal(state)
        return Refused(refusal.text, refusal.clause) if refusal else None

    def _undisclosed(self, command: Command[Any]) -> Answer:
        if not command.checked_in_public:
            text = f"Whether {seat_name(self.actor)} can {self._move()} rests on secrets that this seat does not have."
            return Answer(text, self._waiting())
        text = f"As far as everyone can see, {seat_name(self.actor)} can {self._move()} now."
        return Answer(text, (Line(f"Anything else in the way is secret, and only {self.actor} would be told."),))

    def _move(self) -> str:
        return in_words(self.verb, self.places, self.campaign.rules.rulebook)

    def _allowed(self) -> Answer:
        text = f"{sentence(seat_name(self.actor))} can {self._move()}"
        if not all(each.is_secret_from(self.view.seat) for each in self.campaign.journal.head().table.waits):
            return Answer(f"{text} by the rules, but dice are awaited that may have to come first.", self._waiting())
        fields = (field for action in offered(self.verb, self.actor, self.view) for field in action.fields)
        warnings = (each.warning for field in fields for each in field.choices or () if each.value in self.places)
        return Answer(f"{text} now.", tuple(map(Line, filter(None, dict.fromkeys(warnings)))))

    def _reasons(self, refused: Sequence[tuple[Command[Any], Refused]]) -> list[Line]:
        """Return the commonest refusal for each clause. One that cites none counts only if there is nothing better."""
        alike: dict[Line, list[str]] = defaultdict(list)
        for command, refusal in refused:
            alike[Line(self._anywhere(command, str(refusal)), refusal.clause)].append(str(refusal))
        reasons: dict[str | None, Line] = {}
        for reason, texts in sorted(alike.items(), key=lambda pair: -len(pair[1])):
            is_everywhere = len(set(texts)) == len(self.view.board)
            reasons.setdefault(reason.clause, reason if is_everywhere else replace(reason, text=texts[0]))
        return [reason for reason in reasons.values() if reason.clause][:_MOST_REASONS] or [reasons[None]]

    def _anywhere(self, command: Command[Any], text: str) -> str:
        """Return a refusal with `at any hex` in place of a place that was only being tried."""
        for name in () if self.places else command.fields_marked(IS_PLACE):
            if isinstance(place := command.typed_value(name), str):
                text = re.sub(rf"(?<= (?:at|in|on) ){re.escape(place)}(?!\w)", f"any {self.view.board.noun}", text)
        return text

    def _has_secrets(self) -> bool:
        return self.campaign.rules.has_secrets(self.campaign.state)

    def _is_secret(self, command: Command[Any]) -> bool:
        """Return whether judging `command` could tell the asker a secret, as any move naming more than places can.

        `Red does not hold that card` would give away a hand, even though playing a card is public.
        """
        if not may_see(self.view.seat, command.audience()):
            return True
        named = map(command.typed_name, command.model_fields_set & type(command).model_fields.keys())
        names_more = set(named) - {"player", *command.fields_marked(IS_PLACE)}
        return self.view.seat != self.actor and bool(names_more) and self._has_secrets()

    def _waiting(self) -> tuple[Line, ...]:
        texts = (f"Waiting for {listed(map(seat_name, each.seats))}: {each.text}" for each in awaited(self.view))
        return tuple(Line(text if text.endswith("?") else f"{text}.") for text in texts)[:_MOST_REASONS]
