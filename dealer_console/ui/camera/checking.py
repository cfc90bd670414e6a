"""Checking keyed cards: a doubted hand's payout waits for an answer, and what stands is marked."""

from dealer_console.camera.doubts import CardDoubt, Doubts, as_seen
from dealer_console.camera.follower import HandFollower
from dealer_console.camera.unanswered import load_unanswered, save_unanswered
from dealer_console.floor.hands.doubts import MarkDoubt
from dealer_console.text.entries import cards_in_words
from dealer_console.text.say import say, tr
from dealer_console.ui.camera.side import CameraWords, DealersSide
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import Action, Choose, Run, question


class CardChecking:
    """The hand is stored as it was keyed. Only the showing of its result is held back."""

    def __init__(self, link: TableLink, side: DealersSide, follower: HandFollower) -> None:
        self._link, self._side, self._plan = link, side, follower.plan
        self.doubts = Doubts(follower)
        self._dealer = link.dealer
        self._saved: list[CardDoubt] | None = None

    def follow(self) -> None:
        link, doubts = self._link, self.doubts
        doubts.follow()
        if self._saved is None:
            self._saved = load_unanswered(link.table_id, self._plan)
            doubts.take_up(self._saved)
        if link.ready:
            self._dealer = link.dealer
        if not link.now.in_play and not (link.ready and link.now.on_felt):
            doubts.let_stand(doubts.standing, kept=False)
        self._mark()

    def stop(self) -> None:
        self.doubts.let_stand(self.doubts.standing, kept=False)
        self._mark()

    def _mark(self) -> None:
        link = self._link
        link.withhold(bool(self.doubts.standing) and not link.now.in_play)
        unanswered = self.doubts.standing if link.withholds else []
        if unanswered != self._saved:
            self._saved = unanswered
            save_unanswered(link.table_id, unanswered)
        for doubt, kept in self.doubts.take_passed():
            for entered, seen in doubt.swaps:
                where = link.table_id, doubt.hand, doubt.place.label
                mark = MarkDoubt(*where, str(seen), str(entered), kept)
                link.session.execute(link, mark, self._dealer)

    @property
    def question(self) -> Choose | None:
        """It is asked between phrases, and any key but its answers passes it by."""
        keys = self._side.keys
        in_phrase = keys.prompt or keys.held or (keys.tail and keys.tail.has_swallowed)
        if in_phrase or not self._link.withholds:
            return None
        terms = self._link.table.terms
        swaps = (swap for doubt in self.doubts.standing for swap in doubt.swaps)
        entered, seen = (cards_in_words(one, terms) for one in zip(*swaps, strict=True))
        take = tr("Take the camera's {cards}", cards=seen)
        keep = tr("Keep {cards}, and report it", cards=entered)
        return question(
            tr("Do not pay yet. Look at the cards"),
            Action((), take, Run(self._take), primary=True),
            Action((), keep, Run(self._keep)),
        )

    def _take(self) -> None:
        if (played := self._link.now.played) and self.doubts.standing:
            draft = as_seen(played.draft, self._plan, self.doubts.standing)
            self._side.put_right(draft, self._side.view())

    def _keep(self) -> None:
        self.doubts.let_stand(self.doubts.standing, kept=True)
        self._mark()

    def words(self) -> CameraWords | None:
        terms = self._link.table.terms
        notices = [
            tr(
                "{place}: the camera sees {seen}, but {entered} was entered.",
                place=say(doubt.place.label),
                seen=cards_in_words(doubt.seen, terms),
                entered=cards_in_words(doubt.entered, terms),
            )
            for doubt in self.doubts.standing
        ]
        if not notices:
            return None
        urgent = self._side.keys.prompt is None
        notice = " ".join(notices if len(notices) <= 2 else (*notices[:2], "…"))
        return CameraWords("", notice, "bad", urgent, question=self.question)
